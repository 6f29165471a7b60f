package dev.ductus.detectors.style.counts;

import com.google.common.primitives.Floats;
import dev.ductus.Operators;
import dev.ductus.detectors.style.counts.FeatureKind.Unit;
import dev.ductus.detectors.style.geometry.DistanceMatrix;
import dev.ductus.learning.VectorMath;
import dev.ductus.learning.Wccn;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cosine Delta on three kinds of feature at once, discounting what varies inside the texts.
 *
 * <p>Two novels by one hand differ most in how much of them is dialogue, and in their scenes. The
 * parts of a single text differ in just those ways and never in their writer, so they show which
 * directions to discount, and no label is needed.
 */
public final class BlendedDelta {
  private record Family(FeatureKind kind, int size) {}

  private static final List<Family> FAMILIES =
      List.of(
          new Family(new FeatureKind(Unit.TOKENS, 1, false), 2000),
          new Family(new FeatureKind(Unit.TOKENS, 2, false), 2000),
          new Family(new FeatureKind(Unit.CHARS, 4, true), 5000));
  private static final int WORDS_IN_A_PART = 250;

  /** The discount costs the square of this, however many texts there are. */
  private static final int MOST_PARTS = 300;

  /** Rows whose sums stay in the processor's cache together. */
  private static final int BLOCK = 16;

  private final int texts;

  /** Where each divided text's parts start among all parts, and last where they end. */
  private final int[] starts;

  /** By family, the z-scores of the texts and then of the parts. */
  private final List<double[][]> scores = new ArrayList<>();

  private BlendedDelta(List<Sample> samples, Operators kit) {
    texts = samples.size();
    List<List<Sample>> parts = divide(samples);
    starts = new int[parts.size() + 1];
    Arrays.setAll(starts, i -> i == 0 ? 0 : starts[i - 1] + parts.get(i - 1).size());
    List<Sample> all =
        Stream.concat(samples.stream(), parts.stream().flatMap(List::stream)).toList();
    for (Family family : FAMILIES) {
      SampleCounts counts = new SampleCounts(family.kind, all, kit);
      SampleCounts.Tally tally = counts.tally(samples);
      // What only one text has cannot make two alike.
      int[] features = counts.commonest(family.size, tally, f -> tally.samples()[f] > 1);
      double[][] roots = counts.table(all, features).roots();
      scores.add(FrequencyTable.zScores(roots, Arrays.copyOf(roots, texts)));
    }
  }

  /** Counts and compares two samples or more. */
  public static Measurement measure(List<Sample> samples, Operators kit) {
    BlendedDelta blend = new BlendedDelta(samples, kit);
    DistanceMatrix whole = blend.distances(DeltaSweep.STEPS);
    String kinds = "words and marks, their pairs and character 4-grams";
    return new Measurement(
        "Blended Delta",
        "the commonest " + kinds,
        whole,
        new SampleCounts(FeatureKind.WORDS, samples, kit).usualTable(samples),
        FeatureKind.WORDS.description(),
        IntStream.rangeClosed(1, DeltaSweep.STEPS)
            .<Supplier<DistanceMatrix>>mapToObj(
                step -> () -> step == DeltaSweep.STEPS ? whole : blend.distances(step))
            .toList(),
        "a tenth to all of the commonest " + kinds);
  }

  private static List<List<Sample>> divide(List<Sample> samples) {
    List<Sample> divisible = samples.stream().filter(s -> s.size() >= 2 * WORDS_IN_A_PART).toList();
    int taken = Math.min(divisible.size(), MOST_PARTS / 2);
    return IntStream.range(0, taken)
        .mapToObj(i -> divisible.get(i * divisible.size() / taken))
        .map(text -> text.parts(Math.min(MOST_PARTS / taken, text.size() / WORDS_IN_A_PART)))
        .toList();
  }

  private DistanceMatrix distances(int tenths) {
    float[][] rows =
        IntStream.range(0, scores.get(0).length)
            .mapToObj(row -> vector(row, tenths))
            .toArray(float[][]::new);
    float[][] products = products(rows);
    Wccn discount = new Wccn(part -> withParts(products, texts + part), starts);
    Wccn.Cosines cosines = discount.without(new BitSet());
    List<Wccn.Projection> projected =
        IntStream.range(0, texts).mapToObj(i -> discount.project(withParts(products, i))).toList();
    return DistanceMatrix.of(
        texts,
        (i, j) ->
            Arrays.equals(rows[i], rows[j])
                ? 0
                : Math.max(
                    0, 1 - cosines.between(projected.get(i), projected.get(j), products[i][j])));
  }

  /** Each family has the same length, and so the same say. */
  private float[] vector(int row, int tenths) {
    List<float[]> pieces = new ArrayList<>();
    for (double[][] family : scores) {
      float[] piece = new float[DeltaSweep.tenths(tenths, family[row].length)];
      for (int k = 0; k < piece.length; k++) {
        piece[k] = (float) family[row][k];
      }
      VectorMath.normalise(piece);
      pieces.add(piece);
    }
    float[] vector = Floats.concat(pieces.toArray(float[][]::new));
    VectorMath.normalise(vector);
    return vector;
  }

  /**
   * Returns each row's products with those up to itself. Adding up columns lets the processor take
   * many products at once, which a dot product's one running sum does not.
   */
  private static float[][] products(float[][] rows) {
    float[][] columns = new float[rows[0].length][rows.length];
    float[][] products = new float[rows.length][];
    for (int first = 0; first < rows.length; first += BLOCK) {
      Cancellation.check();
      int end = Math.min(rows.length, first + BLOCK);
      for (int i = first; i < end; i++) {
        products[i] = new float[i + 1];
      }
      for (int k = 0; k < columns.length; k++) {
        for (int i = first; i < end; i++) {
          columns[k][i] = rows[i][k];
          addScaled(products[i], rows[i][k], columns[k]);
        }
      }
    }
    return products;
  }

  private static void addScaled(float[] sums, float weight, float[] column) {
    for (int j = 0; j < sums.length; j++) {
      sums[j] += weight * column[j];
    }
  }

  private float[] withParts(float[][] products, int row) {
    float[] dots = new float[products.length - texts];
    for (int part = 0; part < dots.length; part++) {
      dots[part] = products[Math.max(row, texts + part)][Math.min(row, texts + part)];
    }
    return dots;
  }
}
