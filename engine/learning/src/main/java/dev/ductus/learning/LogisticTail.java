package dev.ductus.learning;

import com.google.common.math.Quantiles;
import com.google.common.math.Stats;
import java.util.Arrays;
import java.util.Collection;

/**
 * A logistic distribution that stands for a score's values where there is nothing to find. Unlike a
 * rank among a few dozen cases, it gives a p-value of any size.
 */
public record LogisticTail(double location, double scale) {
  private static final double NARROWEST = 0.05;
  private static final int ROUNDS = 30;

  /** The highest ordinary scores are partly taken for outliers, which leaves the fit too narrow. */
  private static final double WIDENING = 1.25;

  /** A logistic distribution's scale, over its standard deviation. */
  private static final double SCALE = Math.sqrt(3) / Math.PI;

  /**
   * Returns the tail through the 80th and 97th percentiles of the group that is highest at each.
   */
  public static LogisticTail ofHighest(Collection<? extends Collection<Double>> groups) {
    double low = highest(groups, 80);
    double scale = Math.max(NARROWEST, (highest(groups, 97) - low) / Math.log(97.0 / 3 / 4));
    return new LogisticTail(low - scale * Math.log(4), scale);
  }

  private static double highest(Collection<? extends Collection<Double>> groups, int percentile) {
    return groups.stream()
        .mapToDouble(Quantiles.percentiles().index(percentile)::compute)
        .max()
        .orElseThrow();
  }

  /**
   * Fits the ordinary scores among some of which a share may not be, by expectation maximisation.
   * The tail is then widened, and more so for few scores.
   *
   * @param outliers examples of the scores that are not ordinary
   * @param most the greatest share of those among the scores; with 0, all are ordinary
   */
  public static LogisticTail ofMixture(double[] scores, double[] outliers, double most) {
    Stats other = Stats.of(outliers);
    LogisticTail outlier = of(other.mean(), other.populationStandardDeviation());
    double cut = Quantiles.scale(100).index((int) Math.round(100 * (1 - most))).compute(scores);
    double[] ordinary = Arrays.stream(scores).map(score -> score <= cut ? 1 : 0).toArray();
    double share = most;
    LogisticTail tail = weighted(scores, ordinary);
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < scores.length; i++) {
        double odds =
            Math.log(share / (1 - share))
                + outlier.logDensity(scores[i])
                - tail.logDensity(scores[i]);
        ordinary[i] = scores[i] < tail.location ? 1 : VectorMath.sigmoid(-odds);
      }
      share = Math.min(most, 1 - Stats.meanOf(ordinary));
      tail = weighted(scores, ordinary);
    }
    return new LogisticTail(tail.location, tail.scale * (WIDENING + 2.0 / scores.length));
  }

  private static LogisticTail weighted(double[] scores, double[] weights) {
    double total = Arrays.stream(weights).sum();
    double mean = VectorMath.dot(scores, weights) / total;
    double[] squares = Arrays.stream(scores).map(score -> Math.pow(score - mean, 2)).toArray();
    return of(mean, Math.sqrt(VectorMath.dot(squares, weights) / total));
  }

  private static LogisticTail of(double mean, double deviation) {
    return new LogisticTail(mean, Math.max(NARROWEST, SCALE * deviation));
  }

  private double logDensity(double score) {
    double z = Math.abs(standardize(score));
    return -z - 2 * Math.log1p(Math.exp(-z)) - Math.log(scale);
  }

  /** Returns the log odds that an ordinary score is lower than this one. */
  public double standardize(double score) {
    return (score - location) / scale;
  }

  /** Returns the share of ordinary scores that are at least as high as this one. */
  public double pValue(double score) {
    return VectorMath.sigmoid(-standardize(score));
  }
}
