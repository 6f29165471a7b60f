package dev.ductus.detectors.verifiers.features;

import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.learning.Wccn;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Compares what is left of two samples when a population's texts have explained all that they can.
 * Each is regressed on those texts, so the nearest count most, and a genre or topic that they have
 * cannot pass for a writer.
 */
public final class WhitenedSpace {
  public static final List<Part> PARTS =
      List.of(
          new Part(FeatureFamily.GRAMMAR, 5000, 1),
          new Part(FeatureFamily.HABITS, 400, 0.3),
          new Part(FeatureFamily.SHAPE, 600, 0.3),
          new Part(FeatureFamily.PAIRS, 4000, 0.7),
          new Part(FeatureFamily.CHARACTERS, 10_000, 1.5),
          new Part(FeatureFamily.RHYTHM, 300, 0.5));

  /** Novelty grows with length, so it is measured on halves of at most this many tokens. */
  private static final int LONGEST_HALF = 900;

  /** Halves of a short text look alike in lacking the rare features: this much for each nat. */
  private static final double SHORT_TEXT_BIAS = 0.04;

  private static final int DRAWS = 2;
  private static final double LEAST_RELIABILITY = 0.15;

  public final PopulationMatrix rows;
  final Wccn whitening;

  WhitenedSpace(PopulationMatrix rows, Wccn whitening) {
    this.rows = rows;
    this.whitening = whitening;
  }

  public static WhitenedSpace of(Population population) {
    return population.memo.get(WhitenedSpace.class, () -> fit(population));
  }

  private static WhitenedSpace fit(Population population) {
    PopulationMatrix rows = PopulationMatrix.of(population, PARTS);
    // With one class, the variation within classes is all the variation.
    return new WhitenedSpace(rows, new Wccn(rows::dots, new int[] {0, population.pieces.size()}));
  }

  /** Returns the measures that the population gives without these pieces. */
  public View without(BitSet excluded) {
    return new View(whitening.without(excluded));
  }

  private Wccn.Projection project(WritingSample sample) {
    return sample.memo.get(whitening, () -> whitening.project(rows.dots(sample)));
  }

  /** Two halves of a sample, and their plain product. */
  private record Halves(WritingSample first, WritingSample second, double product) {}

  private List<Halves> halves(WritingSample sample) {
    return sample.memo.get(
        this, () -> IntStream.range(0, DRAWS).mapToObj(draw -> halves(sample, draw)).toList());
  }

  private Halves halves(WritingSample sample, int draw) {
    List<WritingSample> two = sample.halves(LONGEST_HALF, draw);
    double product = rows.space.vector(two.get(0)).dot(rows.space.dense(two.get(1)));
    return new Halves(two.get(0), two.get(1), product);
  }

  /**
   * Returns a sample's mean plain cosine with some pieces, as it would be with no chance in the
   * sample, and so whatever its length.
   */
  public double closeness(WritingSample sample, BitSet pieces) {
    double cosine = 0;
    double reliability = 0;
    for (Halves two : halves(sample)) {
      float[] first = rows.dots(two.first());
      float[] second = rows.dots(two.second());
      cosine += pieces.stream().mapToDouble(i -> first[i] + second[i]).average().orElse(0) / 2;
      reliability += two.product();
    }
    return cosine / DRAWS / Math.sqrt(Math.max(LEAST_RELIABILITY, reliability / DRAWS));
  }

  /** The measures under some of the population's pieces. */
  public final class View {
    private final Wccn.Cosines cosines;

    private View(Wccn.Cosines cosines) {
      this.cosines = cosines;
    }

    /** Returns the function that gives any sample's cosine with this one. */
    public ToDoubleFunction<WritingSample> cosineWith(WritingSample known) {
      ToDoubleFunction<WritingSample> plain = rows.space.cosineWith(known);
      return other -> cosines.between(project(known), project(other), plain.applyAsDouble(other));
    }

    /**
     * Returns the share of a sample that is neither chance nor explained: the reliability of the
     * cosine of its halves. A writer's own habits give some, and a genre that the population lacks
     * gives much more.
     */
    public double novelty(WritingSample sample) {
      double cosine =
          halves(sample).stream()
              .mapToDouble(
                  two ->
                      cosines.between(project(two.first()), project(two.second()), two.product()))
              .average()
              .orElseThrow();
      double shortness = Math.max(0, Math.log(2.0 * LONGEST_HALF / Math.max(1, sample.tokens)));
      return 2 * cosine / (1 + Math.abs(cosine)) - SHORT_TEXT_BIAS * shortness;
    }
  }
}
