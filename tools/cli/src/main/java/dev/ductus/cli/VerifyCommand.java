package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.jobs.Batch;
import dev.ductus.jobs.ReportFiles;
import dev.ductus.jobs.Verification;
import dev.ductus.jobs.VerificationReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code verify}. */
@AutoService(Subcommand.class)
@Command(
    name = "verify",
    description = "Weighs whether the writer of the known texts wrote a questioned one.",
    footer = {
      "Examples:",
      "  ductus verify note.txt --known letters/ --reference other-letters/",
      "  ductus verify -i problems/ -o answers/"
    })
public final class VerifyCommand extends JobCommand {
  @Parameters(arity = "0..1", paramLabel = "FILE", description = "The questioned text.")
  Path file = Path.of("-");

  @Option(
      names = "--known",
      arity = "1..*",
      paramLabel = "PATH",
      description = "Texts by one writer, their profile, or folders of either.")
  List<Path> known = new ArrayList<>();

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "Save a record for 'ductus repeat'.")
  @Nullable Path record;

  @Option(
      names = "-i",
      paramLabel = "DIR",
      description = "A batch: in one of PAN's layouts, or with --known any folder of texts.")
  @Nullable Path input;

  @Option(names = "-o", paramLabel = "DIR", description = "The folder for a batch's answers.")
  @Nullable Path output;

  @Option(names = "--alone", description = "Do not use a batch's other problems as the reference.")
  boolean alone;

  @Option(names = "--html", paramLabel = "FILE", description = "Save a report of the evidence.")
  @Nullable Path html;

  @Option(names = "--layout", paramLabel = "pan|files", description = "What kind of folder -i is.")
  Batch.@Nullable Layout layout;

  @Mixin AuthorshipOptions method = new AuthorshipOptions();

  @Override
  boolean isBatch() {
    return input != null;
  }

  @Override
  protected int run(Toolkit kit) {
    if (input != null || output != null || layout != null) {
      if (input == null
          || output == null
          || record != null
          || html != null
          || !file.toString().equals("-")) {
        throw new BadInputException("A batch takes -i and -o, and no FILE, --record or --html");
      }
      Batch batch = batch(kit, input, output, layout);
      return known.isEmpty()
          ? problems(job(kit), batch)
          : summarise(job(kit).withKnown(known, files()).verify(batch));
    }
    if (known.isEmpty()) {
      throw new BadInputException("Give --known PATH after the questioned file, or -i DIR -o DIR");
    }
    Verification job = job(kit).withKnown(known, files());
    ReportFiles.sparing(job.filesRead())
        .check(Stream.of(record, html).filter(Objects::nonNull).toList());
    VerificationReport report = job.verify(open(file));
    String name = report.text().name();
    report.findings().abstention().ifPresent(why -> warn(name + ": no answer. " + why));
    report.detection().warnings().forEach(warning -> warn(name + ": " + warning));
    if (record != null) {
      save(record, job.record(report).toJson());
    }
    if (html != null) {
      save(html, report.toHtml());
    }
    show(() -> report.toJson(job.record(report)), report::toText);
    return OK;
  }

  private Verification job(Toolkit kit) {
    Verification job = Verification.of(kit, method.name());
    return method.reference == null ? job : job.withReference(method.reference, files());
  }

  private int problems(Verification job, Batch batch) {
    if (layout == Batch.Layout.FILES) {
      throw new BadInputException("Ordinary files are weighed against known texts: add --known");
    }
    if (job.layoutOf(batch) == Batch.Layout.PAN) {
      err().println("Reading PAN's layout of problems. For ordinary files, add --known");
      if (!alone && method.reference == null) {
        err().println("The batch's other problems serve as the reference; --alone turns that off.");
      }
    }
    Verification.Answers answers = job.solve(batch, alone, this::warn);
    answers
        .failures()
        .forEach(failure -> err().println("failed: " + ReportPrinter.printable(failure)));
    err().print(answers.toText());
    show(answers, () -> "");
    return answers.failures().isEmpty() ? OK : SOME_ITEMS_FAILED;
  }
}
