package dev.ductus.detectors.verifiers;

import java.util.ArrayList;
import java.util.List;

/** What an examiner must know before relying on a ratio. */
record Cautions(Setup setup, Lineup lineup, Sample questioned) {
  private static final int COMMON_WORDS = 50;

  /** Writing is unlike a population if it is odder than this share of the population's own. */
  private static final double USUAL = 0.95;

  private static final int WORDS_OF_AN_OVERLAP = 40;

  List<String> about(int candidate, Backdrop backdrop, Measurement measurement) {
    List<String> warnings = new ArrayList<>();
    lineup.unusable.forEach(
        (name, reason) -> warnings.add("'" + name + "' is not judged. " + reason));
    overlaps(warnings);
    Writer known = lineup.writers.get(candidate);
    if (lineup.foreignWords(known) > 0) {
      warnings.add("Some known texts of '" + measurement.author + "' are not in English");
    }

    if (lineup.reference.isPresent() && !measurement.condition.isUsers()) {
      warnings.add(
          "The reference has fewer than %d other writers, too few to stand for a population"
              .formatted(Lineup.FEWEST_OTHERS));
    }
    if (measurement.condition.hasPopulation()) {
      Population population = backdrop.population();
      boolean odd = isUnlike(questioned, population);
      if (odd || isUnlike(known.pooled(), population)) {
        warnings.add(
            "The reference is unlike the %s, so a shared genre may pass for a shared writer; give"
                    .formatted(odd ? "questioned text" : "known texts")
                + " a reference of the same kind");
      }
    }
    if (setup.passesOverUsers(measurement)) {
      warnings.add(
          "Your calibration has nothing for " + measurement.key + ", so the built-in one was used");
    }
    return warnings;
  }

  private void overlaps(List<String> warnings) {
    int[] shared = lineup.wordsSharedWith(questioned.texts().get(0));
    for (int i = 0; i < shared.length; i++) {
      if (shared[i] >= Math.min(WORDS_OF_AN_OVERLAP, questioned.words / 5)) {
        warnings.add(
            ("The questioned text overlaps the known texts of '%s' by about %d words; copied or"
                    + " quoted text inflates the ratio")
                .formatted(lineup.names.get(i), Math.min(shared[i], questioned.words)));
      }
    }
  }

  private static boolean isUnlike(Sample sample, Population population) {
    Population scaler = population.scaler();
    Scale scale = scaler.scale(View.WORDS, COMMON_WORDS);
    double limit =
        scaler.memo.get(
            Cautions.class,
            () ->
                scaler.pieces.stream()
                    .mapToDouble(piece -> oddness(piece, scale))
                    .sorted()
                    .toArray()[(int) (USUAL * scaler.pieces.size())]);
    return oddness(sample, scale) > limit;
  }

  /** Returns the mean squared distance from the population, less what chance alone would give. */
  private static double oddness(Sample sample, Scale scale) {
    float[] scores = scale.standardise(sample);
    double excess = 0;
    for (int i = 0; i < scores.length; i++) {
      double chance = scale.means[i] / sample.length(View.WORDS) / Math.pow(scale.deviations[i], 2);
      excess += (scores[i] * scores[i] - chance) / (1 + chance);
    }
    return excess;
  }
}
