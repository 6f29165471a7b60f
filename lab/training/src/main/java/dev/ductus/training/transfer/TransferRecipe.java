package dev.ductus.training.transfer;

import com.google.common.collect.Sets;
import dev.ductus.BadInputException;
import dev.ductus.Settings;
import dev.ductus.models.Model;
import dev.ductus.training.Tuning;
import java.io.IOException;
import java.util.Set;
import java.util.function.Consumer;

/**
 * How to learn a style from two unpaired corpora. A run ends at whichever limit comes first. Only
 * one that ends by its rounds is repeatable.
 *
 * @param parts the sources of examples
 * @param guided whether a classifier of the two styles chooses among beams and filters
 *     back-translations. The paper has none
 * @param minutes the time budget, which may be infinite
 * @param rounds the budget in rounds, each of which learns from about a thousand examples
 * @param tuning which weights change
 * @param learningRate the peak rate
 */
public record TransferRecipe(
    Set<ExampleSource> parts,
    boolean guided,
    double minutes,
    int rounds,
    Tuning tuning,
    double learningRate) {
  /** Refuses values that cannot train. */
  public TransferRecipe {
    parts = Sets.immutableEnumSet(parts);
    if (parts.stream().allMatch(ExampleSource.DENOISING::equals)) {
      throw new BadInputException("Training needs extraction, back-translation or swaps");
    }
    if (!(minutes > 0) || rounds < 1) {
      throw new BadInputException("The minutes and the rounds must be above 0");
    }
  }

  /**
   * Trains, and keeps the best model so far in the folder. If that has the checkpoint of the same
   * corpora and recipe, it goes on from there, with the budget that is given now.
   *
   * @param log hears a line for each round
   */
  public RunProgress train(
      Model base,
      UnpairedCorpora corpora,
      TransferFolder folder,
      Settings settings,
      Consumer<String> log)
      throws IOException {
    try (TransferRun run = new TransferRun(this, base, corpora, folder, settings, log)) {
      return run.toTheEnd();
    }
  }
}
