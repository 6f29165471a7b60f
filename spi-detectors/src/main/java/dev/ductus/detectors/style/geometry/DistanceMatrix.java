package dev.ductus.detectors.style.geometry;

import static dev.ductus.learning.VectorMath.dot;

import com.google.common.collect.Comparators;
import dev.ductus.BadInputException;
import dev.ductus.Embedding;
import dev.ductus.spi.Cancellation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The distance of each pair of texts, of which it stores one triangle. Immutable. */
public final class DistanceMatrix {
  /** A matrix of so many, and the copy that a tree is built in, take 3.2 GB. */
  private static final int MOST_TEXTS = 20_000;

  /** Rows that are compared together stay in the processor's cache. */
  private static final int BLOCK = 16;

  /** What gives the distance of two texts, by their positions. */
  public interface Rule {
    /** Returns the distance of text {@code i} from an earlier one, {@code j}. */
    double between(int i, int j);
  }

  private final double[][] below;

  private DistanceMatrix(double[][] below) {
    this.below = below;
  }

  /** Refuses, before any work, more texts than a matrix may have. */
  public static void checkSize(long texts) {
    if (texts > MOST_TEXTS) {
      throw new BadInputException(
          texts + " texts or samples are too many to compare; the most is " + MOST_TEXTS);
    }
  }

  /** Asks the rule once for each pair. */
  public static DistanceMatrix of(int size, Rule rule) {
    checkSize(size);
    double[][] below = IntStream.range(0, size).mapToObj(double[]::new).toArray(double[][]::new);
    for (int first = 0; first < size; first += BLOCK) {
      Cancellation.check();
      int end = Math.min(size, first + BLOCK);
      for (int j = 0; j < end; j++) {
        for (int i = Math.max(first, j + 1); i < end; i++) {
          below[i][j] = rule.between(i, j);
        }
      }
    }
    return new DistanceMatrix(below);
  }

  /** Returns one minus the cosine of each pair of vectors. */
  public static DistanceMatrix cosine(List<Embedding> vectors) {
    return cosine(
        vectors.stream()
            .map(Embedding::vector)
            .map(v -> IntStream.range(0, v.length).mapToDouble(i -> v[i]).toArray())
            .toArray(double[][]::new));
  }

  /**
   * Returns one minus the cosine of each pair of rows. A row of zeros is at 1 from all unlike it.
   */
  public static DistanceMatrix cosine(double[][] rows) {
    double[] squares = Arrays.stream(rows).mapToDouble(row -> dot(row, row)).toArray();
    return of(
        rows.length,
        (i, j) -> {
          double lengths = Math.sqrt(squares[i] * squares[j]);
          return lengths == 0
              ? Math.signum(squares[i] + squares[j])
              : Math.max(0, 1 - dot(rows[i], rows[j]) / lengths);
        });
  }

  /** Returns the number of texts. */
  public int size() {
    return below.length;
  }

  /** Returns the distance of two texts, in either order. */
  public double get(int i, int j) {
    return i == j ? 0 : i > j ? below[i][j] : below[j][i];
  }

  /** Returns up to {@code count} other texts, the nearest first. */
  public int[] nearest(int text, int count) {
    return IntStream.range(0, size())
        .filter(other -> other != text)
        .boxed()
        .collect(Comparators.least(count, Comparator.comparingDouble(other -> get(text, other))))
        .stream()
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** Returns a copy whose row i holds the distances from the texts before it. */
  double[][] triangle() {
    return Arrays.stream(below).map(double[]::clone).toArray(double[][]::new);
  }
}
