package dev.ductus.detectors.verifiers.methods;

import com.google.common.math.Quantiles;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * How alike other people's writing is to one text. The cohort may hide more texts by its writer, so
 * the spread is measured below the median, where those do not lie.
 */
record CohortNormalizer(double median, double spread) {
  /** The percentage of a normal distribution that lies over one deviation below its middle. */
  private static final int ONE_DEVIATION = 16;

  /** Real ratios stay well inside this. A copy of a known text does not. */
  private static final double MOST_DEVIATIONS = 20;

  static CohortNormalizer of(double[] likeness, BitSet excluded) {
    double[] kept =
        IntStream.range(0, likeness.length)
            .filter(i -> !excluded.get(i))
            .mapToDouble(i -> likeness[i])
            .toArray();
    double median = Quantiles.median().computeInPlace(kept);
    double below = Quantiles.percentiles().index(ONE_DEVIATION).computeInPlace(kept);
    return new CohortNormalizer(median, Math.max(1e-6, median - below));
  }

  /** Returns how far two texts' likeness stands out, as the mean over both their cohorts. */
  static double standOut(double likeness, CohortNormalizer known, CohortNormalizer questioned) {
    return (known.deviations(likeness) + questioned.deviations(likeness)) / 2;
  }

  private double deviations(double likeness) {
    return Math.max(-MOST_DEVIATIONS, Math.min(MOST_DEVIATIONS, (likeness - median) / spread));
  }
}
