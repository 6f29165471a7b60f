package dev.ductus.detectors.verifiers.explain;

import dev.ductus.detectors.verifiers.features.FeatureFamily;
import dev.ductus.detectors.verifiers.features.FeatureScaler;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.WritingSample;

/** Finds writing whose common words set it apart from a whole population. */
public final class GenreMismatch {
  private static final int COMMON_WORDS = 50;

  /** Writing is unlike a population if it is odder than this share of the population's own. */
  private static final double USUAL = 0.95;

  private GenreMismatch() {}

  public static boolean isUnlike(WritingSample sample, Population population) {
    Population basis = population.scalingBasis();
    FeatureScaler scaler = basis.scaler(FeatureFamily.WORDS, COMMON_WORDS);
    double limit =
        basis.memo.get(
            GenreMismatch.class,
            () ->
                basis.pieces.stream()
                    .mapToDouble(piece -> oddness(piece, scaler))
                    .sorted()
                    .toArray()[(int) (USUAL * basis.pieces.size())]);
    return oddness(sample, scaler) > limit;
  }

  /** Returns the mean squared distance from the population, less what chance alone would give. */
  private static double oddness(WritingSample sample, FeatureScaler scaler) {
    float[] scores = scaler.standardise(sample);
    double excess = 0;
    for (int i = 0; i < scores.length; i++) {
      double chance =
          scaler.means[i] / sample.length(FeatureFamily.WORDS) / Math.pow(scaler.deviations[i], 2);
      excess += (scores[i] * scores[i] - chance) / (1 + chance);
    }
    return excess;
  }
}
