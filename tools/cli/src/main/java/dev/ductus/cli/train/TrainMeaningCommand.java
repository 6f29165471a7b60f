package dev.ductus.cli.train;

import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.formats.OutputFiles;
import dev.ductus.metrics.en.meaning.RearrangementClassifier;
import dev.ductus.training.classifier.LabelledText;
import dev.ductus.training.meaning.MeaningRecipe;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus train meaning}. */
@AutoService(Subcommand.class)
@Command(name = "meaning", description = "Rebuilds the pair classifier of the metric 'meaning'.")
public final class TrainMeaningCommand extends TrainingCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "FILE",
      description = "Pairs, as in PAWS.")
  Path data;

  @Option(names = "-o", required = true, paramLabel = "DIR", description = "Where to write.")
  Path output;

  @Override
  protected int run(Toolkit kit) {
    MeaningRecipe result = MeaningRecipe.train(kit, LabelledText.fromTable(read(data)));
    OutputFiles.write(
        output.resolve(RearrangementClassifier.FILE), result.classifier().write(), List.of(data));
    out()
        .printf(
            Locale.ROOT,
            "Accuracy %.3f on %d held-back pairs%n",
            result.accuracy(),
            result.heldBack());
    return OK;
  }
}
