package dev.ductus.cli.train;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.paraphrase.LabelledDraft;
import dev.ductus.metrics.en.meaning.DriftTagger;
import dev.ductus.models.Model;
import dev.ductus.training.Tuning;
import dev.ductus.training.meaning.FidelityRecipe;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus train fidelity}. */
@AutoService(Subcommand.class)
@Command(
    name = "fidelity",
    description = "Trains the metric 'fidelity'. Run it again to resume after a kill.",
    showDefaultValues = true)
public final class TrainFidelityCommand extends TrainingCommand {
  @Option(
      names = "--data",
      paramLabel = "FILE",
      description = "Labelled drafts, in place of the built-in ones.")
  @Nullable Path data;

  @Option(names = "-o", required = true, paramLabel = "DIR", description = "Where to write.")
  Path output;

  @Option(names = "--base", paramLabel = "NAME|DIR", description = "The NLI model to adapt.")
  String base = DriftTagger.BASE;

  @Option(names = "--layers", paramLabel = "N", description = "Drop the layers above the Nth.")
  int layers = 10;

  @Option(names = "--freeze", paramLabel = "N", description = "Freeze the lowest N layers.")
  int freeze = 7;

  @Option(names = "--lora", paramLabel = "RANK", description = "The rank of the LoRA factors.")
  int rank = 8;

  @Option(names = "--epochs", paramLabel = "N", description = "Passes over the drafts.")
  int epochs = 2;

  @Option(names = "--learning-rate", paramLabel = "X", description = "The peak rate.")
  double learningRate = 0.001;

  @Override
  protected int run(Toolkit kit) {
    spare(base, output);
    List<LabelledDraft> drafts =
        data == null ? FidelityRecipe.shippedDrafts() : LabelledDraft.fromTable(read(data));
    FidelityRecipe.Report report =
        new FidelityRecipe(layers, new Tuning(freeze, rank), epochs, learningRate)
            .train(Model.load(kit, base), drafts, output, kit.settings());
    if (json) {
      print(new ObjectMapper().valueToTree(report));
    } else {
      out()
          .printf(
              Locale.ROOT,
              "Trained on %d pairs. AUC %.3f on %d others.%n",
              report.trained(),
              report.auc(),
              report.heldOut());
    }
    return OK;
  }
}
