package dev.ductus.detectors.verifiers.methods;

import java.util.Arrays;
import java.util.BitSet;

/**
 * How alike other people's writing is to one text. The cohort may hide more texts by its writer, so
 * the spread is measured below the median, where those do not lie.
 */
record CohortNormalizer(double median, double spread) {
  /** The share of a normal distribution that lies over one deviation below its middle. */
  private static final double ONE_DEVIATION = 0.16;

  /** Real ratios stay well inside this. A copy of a known text does not. */
  private static final double MOST_DEVIATIONS = 20;

  static CohortNormalizer of(double[] likeness, BitSet excluded) {
    double[] kept = new double[likeness.length];
    int size = 0;
    for (int i = excluded.nextClearBit(0); i < likeness.length; i = excluded.nextClearBit(i + 1)) {
      kept[size++] = likeness[i];
    }
    Arrays.sort(kept, 0, size);
    double median = quantile(kept, size, 0.5);
    return new CohortNormalizer(
        median, Math.max(1e-6, median - quantile(kept, size, ONE_DEVIATION)));
  }

  private static double quantile(double[] sorted, int size, double share) {
    double at = share * (size - 1);
    int below = (int) at;
    return sorted[below] + (at - below) * (sorted[Math.min(below + 1, size - 1)] - sorted[below]);
  }

  /** Returns how far two texts' likeness stands out, as the mean over both their cohorts. */
  static double standOut(double likeness, CohortNormalizer known, CohortNormalizer questioned) {
    return (known.deviations(likeness) + questioned.deviations(likeness)) / 2;
  }

  private double deviations(double likeness) {
    return Math.max(-MOST_DEVIATIONS, Math.min(MOST_DEVIATIONS, (likeness - median) / spread));
  }
}
