package dev.ductus.example.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.Author;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.jobs.Attribution;
import dev.ductus.jobs.Batch;
import dev.ductus.jobs.BatchReport;
import dev.ductus.jobs.CaseRecord;
import dev.ductus.jobs.ChangeDetection;
import dev.ductus.jobs.Detecting;
import dev.ductus.jobs.Embedder;
import dev.ductus.jobs.Grouping;
import dev.ductus.jobs.InputFiles;
import dev.ductus.jobs.Masking;
import dev.ductus.jobs.ModelCatalog;
import dev.ductus.jobs.OperatorCatalog;
import dev.ductus.jobs.OperatorName;
import dev.ductus.jobs.Profiling;
import dev.ductus.jobs.ProseReport;
import dev.ductus.jobs.Report;
import dev.ductus.jobs.ReportFiles;
import dev.ductus.jobs.Rewriting;
import dev.ductus.jobs.Scoring;
import dev.ductus.jobs.Verification;
import dev.ductus.jobs.VerificationReport;
import dev.ductus.stylometry.profiles.ProfileFile;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;

/** Does all that the job commands do, on the classic paths, and prints each report's JSON. */
public final class EveryJob {
  private EveryJob() {}

  /** Takes a document, a corpus with a folder for each author, one such folder, and an output. */
  public static void main(String[] args) {
    Path corpus = Path.of(args[1]);
    Path known = Path.of(args[2]);
    Path output = Path.of(args[3]);
    PrintStream out = new PrintStream(System.out, true, UTF_8);
    BiConsumer<String, Report> show = (job, report) -> out.println(job + " " + report.toJson());
    InputFiles files = InputFiles.standard(System.err::println);
    ReportFiles saved = ReportFiles.sparing(List.of(Path.of(args[0]), corpus, known));
    DocumentFile text = files.open(Path.of(args[0]));
    Author author = files.author(List.of(known));

    try (Toolkit kit = Toolkit.load(Settings.defaults().withClassic(true))) {
      show.accept("read", new ProseReport(text));
      show.accept("mask", Masking.of(kit).withAuthor(author).apply(text));
      Rewriting formal = Rewriting.to(kit, "formal");
      show.accept("rewrite", formal.apply(text));
      BatchReport batch = formal.apply(Batch.of(kit, known, output.resolve("formal")).resuming());
      out.println("batch " + batch.count(BatchReport.Outcome.ANSWERED));

      Verification verification = Verification.of(kit).withKnown(List.of(known), files);
      VerificationReport verdict = verification.verify(text);
      show.accept("verify", verdict);
      saved.save(output.resolve("evidence.html"), verdict.toHtml());
      saved.save(output.resolve("case.json"), verification.record(verdict).toJson());
      show.accept("repeat", CaseRecord.read(output.resolve("case.json")).repeat(kit, files));
      show.accept("attribute", Attribution.of(kit).withCandidates(corpus, files).attribute(text));
      Profiling.Summary habits = Profiling.of(kit).profile(args[2], author, System.err::println);
      show.accept("profile", habits);
      saved.save(output.resolve("profile.json"), ProfileFile.write(habits.profile()));

      show.accept("changes", ChangeDetection.of(kit).detect(text));
      show.accept("cluster", Grouping.of(kit).group(List.of(corpus), files));
      show.accept("embed", Embedder.of(kit).embed(List.of(text)));
      show.accept("detect", Detecting.of(kit, OperatorName.parse("formality")).detect(text));
      show.accept(
          "score", Scoring.of(kit, OperatorName.parse("style-similarity")).score(text, text));
      show.accept("operators", OperatorCatalog.of(kit));
      ModelCatalog models = ModelCatalog.of(kit.settings());
      show.accept("models", models.find(models.defaults().get(0)));
    }
  }
}
