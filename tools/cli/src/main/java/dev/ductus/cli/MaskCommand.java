package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.jobs.Batch;
import dev.ductus.jobs.InputFiles;
import dev.ductus.jobs.MaskReport;
import dev.ductus.jobs.Masking;
import dev.ductus.jobs.OperatorName;
import dev.ductus.jobs.RewriteReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus mask}. */
@AutoService(Subcommand.class)
@Command(
    name = "mask",
    description =
        "Turns a writer's habits around, blanks their identifiers and writes a clean copy. It"
            + " lowers the risk; it cannot make you anonymous.",
    footer = {
      "%nExamples:",
      "  ductus mask letter.txt --author my-other-writing/",
      "  ductus mask letter.docx --me 'Sam Sample' -o masked.docx --html report.html",
      "  ductus mask letter.txt --author mine/ --corpus colleagues/ --review",
      "  ductus mask -i drafts/ -o masked/ --resume --timeout 60"
    })
public final class MaskCommand extends RewritingCommand {
  @Option(names = "--author", paramLabel = "PATH", description = "Your other texts, or a profile.")
  List<Path> known = new ArrayList<>();

  @Option(
      names = "--corpus",
      paramLabel = "PATH",
      description = "Texts by the people whom an attacker would suspect, to rank you among them.")
  @Nullable Path corpus;

  @Option(
      names = "--me",
      paramLabel = "TEXT",
      description = "A name, login, number or address of yours.")
  String[] identity = {};

  @Option(
      names = "--strength",
      paramLabel = "light|balanced|strong",
      description = "How much fluency to spend.")
  @Nullable String strength;

  @Option(
      names = "--method",
      paramLabel = "ID[:KEY=VALUE,...]",
      description = "default, paper, or any transformer.")
  String method = "default";

  @Option(
      names = "--redact",
      split = ",",
      paramLabel = "KIND",
      description =
          "Blank out anyone's name, contact, account, network, address, sign-off, link-parameter,"
              + " look-alike, misspelling or topic-word; or all.")
  String[] redact = {};

  @Option(names = "--blank", paramLabel = "PHRASE", description = "Blank out this phrase.")
  String[] blank = {};

  @Option(
      names = "--review",
      description = "Go through the sentences: accept, reject, pick or type a wording.")
  boolean review;

  @Option(names = "--layout", paramLabel = "pan|files", description = "What kind of folder -i is.")
  Batch.@Nullable Layout layout;

  @Override
  protected int run(Toolkit kit) {
    if (review && (file == null || file.toString().equals("-"))) {
      throw new BadInputException("--review reads your answers from standard input: name a FILE");
    }
    InputFiles files = InputFiles.of(limitedReader(), this::warn);
    Masking job =
        Masking.of(kit)
            .withMethod(OperatorName.parse(method))
            .withAuthor(files.author(known))
            .withIdentity(identity)
            .redacting(redact)
            .blanking(blank);
    job = strength == null ? job : job.withStrength(strength);
    job = corpus == null ? job : job.withSuspects(corpus, files);
    if (review && !isBatch()) {
      return applyToFile(
          job, (masking, text) -> new ReviewPrompt(masking.review(text), answers(), err()).run());
    }
    if (!isBatch()) {
      return applyToFile(job);
    }
    Batch batch = batch(kit, layout);
    if (job.layoutOf(batch) == Batch.Layout.PAN) {
      err().println("Reading PAN's layout of problems. For ordinary files, add --layout files");
    }
    return applyToFolder(job, batch);
  }

  @Override
  void explain(RewriteReport rewrite) {
    MaskReport report = (MaskReport) rewrite;
    RiskLines.of(report).forEach(this::tell);
    List<String> kinds = new ArrayList<>(report.remainingByKind().keySet());
    kinds.removeAll(List.of("habit", "writer", "pet-phrase", RiskLines.SELF_DESCRIPTION));
    kinds.removeAll(List.of(redact));
    if (!kinds.isEmpty() && !List.of(redact).contains("all")) {
      tell("  To blank these out, add --redact " + String.join(",", kinds));
    }
  }

  @Override
  String advice(RewriteReport report) {
    if (report.result().refusal().isPresent()) {
      return "Mask an English version of it";
    }
    return ((MaskReport) report).risk().after().asDouble().isEmpty() && strict
        ? "Give some hundreds of words of your other writing with --author, and a longer text"
        : "Reword it yourself, above all where the words listed above stand, or try --strength"
            + (review ? " strong" : " strong, --review")
            + " or --redact topic-word";
  }
}
