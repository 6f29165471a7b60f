package dev.ductus.cli.evaluate;

import static java.util.stream.Collectors.joining;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.paraphrase.ParaphraseTrial;
import dev.ductus.jobs.OperatorName;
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

  @Option(names = "--method", paramLabel = "ID[:KEY=VALUE,...]", description = "Any transformer.")
  String method = "paraphrase";

  @Option(
      names = "--guard",
      paramLabel = "ID",
      description = "The metric that a rewrite must pass.")
  String guard = "fidelity";

  @Option(names = "-o", paramLabel = "FILE", description = "Where to save the pairs that pass.")
  @Nullable Path output;

  @Override
  protected int run(Toolkit kit) {
    List<String> sentences = read(file).lines().stream().filter(line -> !line.isBlank()).toList();
    if (sentences.isEmpty()) {
      throw new BadInputException(file + ": has no sentences");
    }
    OperatorName name = OperatorName.parse(method);
    ParaphraseTrial trial =
        ParaphraseTrial.run(
            kit.transformer(name.id(), name.options()), kit.metric(guard), sentences);
    if (output != null) {
      save(output, trial.changed().stream().map(EvaluateParaphraseCommand::row).collect(joining()));
    }
    new MeasureRows(this).add(method, trial.measures());
    return OK;
  }

  private static String row(ParaphraseTrial.Rewrite pair) {
    return String.format(
        Locale.ROOT,
        "%.3f\t%.2f\t%s\t%s\n",
        pair.fidelity(),
        pair.change(),
        pair.source(),
        pair.text());
  }
}
