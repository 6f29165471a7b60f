package dev.ductus.detectors.verifiers.features;

import com.google.common.math.Quantiles;
import java.util.BitSet;

/**
 * How far a sample lies outside a population, in deviations: about 0 for a text of its own genre.
 * {@linkplain WhitenedSpace.View#novelty Novelty} finds what none of its writers has, and the
 * oddness of the commonest habits what some of them have, but never so much of.
 */
public final class Strangeness {
  /**
   * The mean and deviation of each measure within a genre. A population's own may be more novel.
   */
  private static final double USUAL_NOVELTY = 0.25;

  private static final double NOVELTY_SPREAD = 0.06;
  private static final double USUAL_ODDNESS = 1.05;
  private static final double ODDNESS_SPREAD = 0.27;

  /** A very distinctive writer is novel in any population, so novelty alone counts up to this. */
  private static final double MOST_NOVEL = 2.5;

  private static final int WRITERS_TRIED = 9;
  private static final int HABITS = 100;

  /** No habit is taken to vary between texts by less than this share of its squared mean. */
  private static final double LEAST_VARIANCE = 0.02;

  private static final double MOST_SQUARED_DEVIATION = 25;

  private final Population population;
  private final WhitenedSpace.View view;
  private final double usualNovelty;

  /** Measures samples against a population without these pieces. */
  public Strangeness(Population population, BitSet excluded) {
    this.population = population;
    view = WhitenedSpace.of(population).without(excluded);
    usualNovelty = population.memo.get(Strangeness.class, () -> usualNovelty(population));
  }

  public double of(WritingSample sample) {
    double novel = Math.min(MOST_NOVEL, (view.novelty(sample) - usualNovelty) / NOVELTY_SPREAD);
    double odd = (oddness(sample) - USUAL_ODDNESS) / ODDNESS_SPREAD;
    return (novel + odd) / Math.sqrt(2);
  }

  /** Tries a text of each of a few writers without all of theirs, which may share its source. */
  private static double usualNovelty(Population population) {
    double[] novelties = new double[Math.min(WRITERS_TRIED, population.authors())];
    for (int i = 0; i < novelties.length; i++) {
      int author = i * population.authors() / novelties.length;
      novelties[i] =
          WhitenedSpace.of(population)
              .without(population.indicesOf(author))
              .novelty(population.piecesOf(author).get(0));
    }
    return Math.max(USUAL_NOVELTY, Quantiles.median().computeInPlace(novelties));
  }

  /** Returns the mean squared deviation, allowing for chance in a sample of this length. */
  private double oddness(WritingSample sample) {
    FeatureScaler scaler = population.scaler(FeatureFamily.HABITS, HABITS);
    double usualChance =
        population.pieces.stream()
            .mapToDouble(piece -> 1 / piece.length(scaler.family))
            .average()
            .orElseThrow();
    int[] counts = scaler.counts(sample);
    double length = sample.length(scaler.family);
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      double mean = scaler.means[i];
      double between =
          Math.max(
              Math.pow(scaler.deviations[i], 2) - mean * usualChance, LEAST_VARIANCE * mean * mean);
      sum +=
          Math.min(
              MOST_SQUARED_DEVIATION,
              Math.pow(counts[i] / length - mean, 2) / (between + mean / length));
    }
    return sum / Math.max(1, counts.length);
  }
}
