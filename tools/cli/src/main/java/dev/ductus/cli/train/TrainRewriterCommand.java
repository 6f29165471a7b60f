package dev.ductus.cli.train;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.models.Model;
import dev.ductus.training.Tuning;
import dev.ductus.training.rewriting.RewritePair;
import dev.ductus.training.rewriting.StylePairs;
import dev.ductus.training.rewriting.WriterRecipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus train rewriter}. */
@AutoService(Subcommand.class)
@Command(
    name = "rewriter",
    description = "Trains a T5 adapter on pairs of sentences. Run it again to resume after a kill.",
    showDefaultValues = true)
public final class TrainRewriterCommand extends TrainingCommand {
  @Option(
      names = "--pairs",
      paramLabel = "FILE",
      description = "Lines of a source, a tab and a target.")
  List<Path> tables = new ArrayList<>();

  @Option(
      names = "--style",
      paramLabel = "civil|formality|polarity",
      split = ",",
      description = "Use Ductus's own pairs for these styles.")
  List<StylePairs> styles = new ArrayList<>();

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The folder of public sets, for the civil style.")
  Path data = Path.of(".");

  @Option(names = "-o", required = true, paramLabel = "DIR", description = "Where to write.")
  Path output;

  @Option(names = "--base", paramLabel = "NAME|DIR", description = "The T5 model to adapt.")
  String base = "google/flan-t5-small";

  @Option(
      names = "--freeze",
      paramLabel = "N",
      description = "Freeze the encoder's lowest N layers.")
  int freeze = 2;

  @Option(names = "--lora", paramLabel = "RANK", description = "0 trains the layers' own weights.")
  int rank = 8;

  @Option(names = "--epochs", paramLabel = "X", description = "Passes over the pairs.")
  double epochs = 1;

  @Option(names = "--batch-size", paramLabel = "N", description = "Pairs in a step.")
  int batchSize = 16;

  @Option(names = "--learning-rate", paramLabel = "X", description = "The peak rate.")
  double learningRate = 0.003;

  @Override
  protected int run(Toolkit kit) {
    spare(base, output);
    if (styles.isEmpty() && tables.isEmpty()) {
      throw new BadInputException("Give --pairs FILE, or --style with --data DIR");
    }
    WriterRecipe recipe =
        new WriterRecipe(new Tuning(freeze, rank), epochs, batchSize, learningRate);
    List<RewritePair> pairs = new ArrayList<>();
    tables.forEach(table -> pairs.addAll(RewritePair.fromTable(read(table))));
    styles.forEach(style -> pairs.addAll(style.make(new StyleCorpora(data), kit)));
    WriterRecipe.Report report = recipe.train(Model.load(kit, base), pairs, output, kit.settings());
    if (json) {
      print(new ObjectMapper().valueToTree(report));
    } else {
      out().print(report.summary());
    }
    return OK;
  }
}
