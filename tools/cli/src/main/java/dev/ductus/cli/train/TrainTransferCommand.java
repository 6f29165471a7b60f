package dev.ductus.cli.train;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.models.Model;
import dev.ductus.training.Tuning;
import dev.ductus.training.transfer.ExampleSource;
import dev.ductus.training.transfer.RunProgress;
import dev.ductus.training.transfer.TransferFolder;
import dev.ductus.training.transfer.TransferRecipe;
import dev.ductus.training.transfer.UnpairedCorpora;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus train transfer}. */
@AutoService(Subcommand.class)
@Command(
    name = "transfer",
    description = "Learns a style from two unpaired corpora. Run it again to resume after a kill.",
    footer = "%nExample: ductus train transfer --from plain.txt --into house.txt -o house-style",
    showDefaultValues = true)
public final class TrainTransferCommand extends TrainingCommand {
  private static final double MINUTES = 60;

  private enum Method {
    GUIDED,
    PAPER
  }

  @Option(names = "--from", required = true, paramLabel = "FILE", description = "One style's text.")
  Path from;

  @Option(names = "--into", required = true, paramLabel = "FILE", description = "The other's.")
  Path into;

  @Option(names = "-o", required = true, paramLabel = "DIR", description = "Where to write.")
  Path output;

  @Option(
      names = "--minutes",
      paramLabel = "N",
      description = "The time budget; 60 unless --rounds is given.")
  @Nullable Double minutes;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "A budget in rounds of about 1,000 examples, which makes a run repeatable.")
  @Nullable Integer rounds;

  @Option(
      names = "--method",
      paramLabel = "guided|paper",
      description = "The paper's has no swaps, and no classifier to choose among beams.")
  Method method = Method.GUIDED;

  @Option(names = "--no-denoising", description = "Skip the denoising stage.")
  boolean noDenoising;

  @Option(names = "--no-extraction", description = "Mine no pairs.")
  boolean noExtraction;

  @Option(names = "--no-back-translation", description = "Learn nothing from its own rewrites.")
  boolean noBackTranslation;

  @Option(names = "--no-swaps", description = "Make no examples by swapping the styles' words.")
  boolean noSwaps;

  @Option(names = "--base", paramLabel = "NAME|DIR", description = "The T5 model to adapt.")
  String base = "google/flan-t5-small";

  @Option(names = "--freeze", paramLabel = "N", description = "Freeze N of the encoder's layers.")
  int freeze = 3;

  @Option(names = "--lora", paramLabel = "RANK", description = "0 trains the layers' own weights.")
  int rank = 16;

  @Option(names = "--learning-rate", paramLabel = "X", description = "The peak rate.")
  double learningRate = 0.002;

  @Override
  protected int run(Toolkit kit) throws IOException {
    spare(base, output);
    TransferRecipe recipe = recipe();
    TransferFolder folder = new TransferFolder(output, List.of(from, into));
    Model model = Model.load(kit, base);
    UnpairedCorpora corpora =
        UnpairedCorpora.of(read(from), read(into), model.tokenizer(), kit, this::warn);
    RunProgress end = recipe.train(model, corpora, folder, kit.settings(), err()::println);
    if (json) {
      print(new ObjectMapper().valueToTree(end));
    } else {
      out().print("Kept round %s of %s: %s\n".formatted(end.bestRound(), end.rounds(), end.best()));
    }
    return OK;
  }

  private TransferRecipe recipe() {
    Set<ExampleSource> parts = EnumSet.allOf(ExampleSource.class);
    parts.removeIf(
        part ->
            switch (part) {
              case DENOISING -> noDenoising;
              case EXTRACTION -> noExtraction;
              case BACK_TRANSLATION -> noBackTranslation;
              case SWAPS -> noSwaps || method == Method.PAPER;
            });
    double unstated = rounds == null ? MINUTES : Double.POSITIVE_INFINITY;
    return new TransferRecipe(
        parts,
        method == Method.GUIDED,
        minutes == null ? unstated : minutes,
        rounds == null ? Integer.MAX_VALUE : rounds,
        new Tuning(freeze, rank),
        learningRate);
  }
}
