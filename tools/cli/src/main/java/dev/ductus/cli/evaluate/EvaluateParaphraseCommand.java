package dev.ductus.cli.evaluate;

import static java.util.stream.Collectors.joining;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.paraphrase.ParaphraseTrial;
import dev.ductus.models.LanguageModel;
import dev.ductus.models.Precision;
import dev.ductus.models.RewriteTask;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus evaluate paraphrase}. */
@AutoService(Subcommand.class)
@Command(
    name = "paraphrase",
    description = "Counts the sentences that get a faithful paraphrase with a quarter changed.",
    showDefaultValues = true)
public final class EvaluateParaphraseCommand extends EvaluationCommand {
  @Option(
      names = "--texts",
      required = true,
      paramLabel = "FILE",
      description = "A sentence a line.")
  Path file;

  @Option(names = "--model", paramLabel = "NAME|DIR", description = "If not the shipped rewriter.")
  @Nullable String model;

  @Option(names = "--prompted", description = "Show the model three examples first.")
  boolean prompted;

  @Option(names = "--drafts", paramLabel = "N", description = "Drafts for each sentence.")
  int drafts = 8;

  @Option(names = "--temperature", paramLabel = "X", description = "Of the sampling.")
  double temperature = 0.6;

  @Option(names = "-o", paramLabel = "FILE", description = "Where to save the chosen pairs.")
  @Nullable Path output;

  @Override
  protected int run(Toolkit kit) {
    List<String> sentences = read(file).lines().stream().filter(line -> !line.isBlank()).toList();
    if (sentences.isEmpty() || drafts < 1) {
      throw new BadInputException("It takes a sentence, and a draft of each");
    }
    LanguageModel writer =
        model == null
            ? RewriteTask.rewriter(kit, Precision.INT8)
            : LanguageModel.load(kit, model, Precision.INT8);
    ParaphraseTrial trial =
        ParaphraseTrial.run(kit, writer, prompted, sentences, drafts, temperature);
    if (output != null) {
      save(
          output,
          trial.chosen().stream()
              .map(
                  d ->
                      String.format(
                          Locale.ROOT, "%.3f\t%s\t%s\n", d.fidelity(), d.source(), d.text()))
              .collect(joining()));
    }
    new MeasureRows(this).add(prompted ? "prompted" : "trained", trial.measures());
    return OK;
  }
}
