package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.jobs.Generating;
import dev.ductus.jobs.GenerationReport;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus generate}. */
@AutoService(Subcommand.class)
@Command(
    name = "generate",
    description = "Prints a chat model's reply. Nothing guards what it writes.",
    footer = "%nExample: ductus generate sentences.txt --lines --task paraphrase --drafts 3")
public final class GenerateCommand extends JobCommand {
  private static final double DRAFTING_TEMPERATURE = 0.7;

  enum Precision {
    FULL,
    INT8
  }

  @Parameters(arity = "0..1", paramLabel = "FILE", description = "The message.")
  @Nullable Path file;

  @Option(
      names = "--model",
      paramLabel = "NAME|DIR",
      description = "The chat model. By default SmolLM2-360M-Instruct.")
  @Nullable String model;

  @Option(
      names = "--endpoint",
      paramLabel = "URL",
      description = "Ask an OpenAI-style server on a loopback address.")
  @Nullable String endpoint;

  @Option(
      names = "--task",
      paramLabel = "NAME",
      description =
          "Ask the trained rewriter: paraphrase, formal, informal, civil, positive or negative.")
  @Nullable String task;

  @Option(names = "--system", paramLabel = "TEXT", description = "The opening instruction.")
  @Nullable String system;

  @Mixin LineOptions lines = new LineOptions();

  @Option(
      names = "--max-tokens",
      paramLabel = "N",
      description = "Cut a reply there; 256 by default.")
  @Nullable Integer maxTokens;

  @Option(names = "--precision", paramLabel = "full|int8", description = "By default int8.")
  Precision precision = Precision.INT8;

  @Option(names = "--drafts", paramLabel = "N", description = "Sample so many replies.")
  int drafts = 1;

  @Option(
      names = "--temperature",
      paramLabel = "X",
      description = "By default 0, which is greedy, and 0.7 for several drafts.")
  @Nullable Double temperature;

  @Option(
      names = "--bias",
      paramLabel = "TOKEN=X",
      description = "Add to a token's logit, as in ' very=-5'.")
  Map<String, Double> bias = new HashMap<>();

  @Option(names = "--score", paramLabel = "TEXT", description = "Say how likely this reply is.")
  @Nullable String reply;

  private int cut;

  @Override
  protected int run(Toolkit kit) {
    Generating job = job(kit);
    var printer =
        new LinePrinter<GenerationReport>(
            this,
            answer -> count(answer.report()),
            report -> json ? report.toJson() + "\n" : report.toRow());
    if (reply != null && lines.given()) {
      throw new BadInputException("--score takes one message, and so not --lines");
    } else if (reply != null) {
      Generating.Likelihood likelihood = job.score(open(file), reply);
      show(likelihood, likelihood::toText);
    } else if (lines.given()) {
      job.replyToLines(lines.open(this, file), printer);
    } else {
      GenerationReport report = job.reply(open(file));
      count(report);
      printText(json ? report.toJson() + "\n" : report.toText());
    }
    if (cut > 0) {
      warn((cut == 1 ? "A reply was" : cut + " replies were") + " cut at the limit on tokens");
    }
    return printer.status(OK);
  }

  private Generating job(Toolkit kit) {
    double usual = drafts > 1 ? DRAFTING_TEMPERATURE : 0;
    Generating job =
        Generating.of(kit)
            .withDrafts(drafts, temperature == null ? usual : temperature)
            .withBias(bias);
    job = model == null ? job : job.withModel(model);
    job = endpoint == null ? job : job.withEndpoint(endpoint);
    job = task == null ? job : job.withTask(task);
    job = system == null ? job : job.withSystem(system);
    job = maxTokens == null ? job : job.withMaxTokens(maxTokens);
    return precision == Precision.FULL ? job.atFullPrecision() : job;
  }

  private void count(GenerationReport report) {
    cut += (int) report.drafts().stream().filter(draft -> !draft.complete()).count();
  }
}
