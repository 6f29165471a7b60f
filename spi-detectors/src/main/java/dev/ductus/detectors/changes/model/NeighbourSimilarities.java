package dev.ductus.detectors.changes.model;

import dev.ductus.learning.VectorMath;
import dev.ductus.spi.Cancellation;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** How alike each unit is to those near it. Leaving out the far ones keeps the cost linear. */
public final class NeighbourSimilarities {
  private static final int REACH = 9;

  private final float[][] cosines;
  private final double[] norms;

  private NeighbourSimilarities(float[][] cosines, double[] norms) {
    this.cosines = cosines;
    this.norms = norms;
  }

  static <T> NeighbourSimilarities of(List<T> units, ToDoubleBiFunction<T, T> dot) {
    double[] norms = new double[units.size()];
    for (int i = 0; i < norms.length; i++) {
      Cancellation.check();
      norms[i] = Math.sqrt(dot.applyAsDouble(units.get(i), units.get(i)));
    }
    float[][] cosines = new float[norms.length][REACH + 1];
    for (int i = 0; i < norms.length; i++) {
      Cancellation.check();
      for (int j = i; j < Math.min(norms.length, i + REACH + 1); j++) {
        double scale = norms[i] * norms[j];
        cosines[i][j - i] =
            scale == 0 ? 0 : (float) (dot.applyAsDouble(units.get(i), units.get(j)) / scale);
      }
    }
    return new NeighbourSimilarities(cosines, norms);
  }

  /** Returns the band of the units' vectors. A vector's length is its weight in a block. */
  public static NeighbourSimilarities of(List<float[]> vectors) {
    return of(vectors, VectorMath::dot);
  }

  double at(int i, int j) {
    int first = Math.min(i, j);
    return first < 0 || Math.max(i, j) >= norms.length ? 0 : cosines[first][Math.abs(i - j)];
  }

  /** Describes the boundary after unit {@code left}. */
  void describe(int left, FeatureRow row) {
    int right = left + 1;
    double across = at(left, right);
    row.add(across).add(at(left - 1, left)).add(at(right, right + 1));
    row.add(at(left - 1, right)).add(at(left, right + 1));
    row.add(blocks(left, 2, 2)).add(blocks(left, 4, 4));
    row.add(blocks(left, 1, 3)).add(blocks(left, 3, 1));
    row.add(blocks(left, 3, 3) - (blocks(left - 1, 3, 3) + blocks(right, 3, 3)) / 2);

    // Two units by one writer are like, and unlike, the same third parties.
    double sum = 0;
    double disagreement = 0;
    double nearestLeft = 0;
    double nearestRight = 0;
    double bridge = 0;
    int others = 0;
    for (int k = Math.max(0, right - REACH); k <= Math.min(norms.length - 1, left + REACH); k++) {
      if (k != left && k != right) {
        double a = at(k, left);
        double b = at(k, right);
        sum += (a + b) / 2;
        disagreement += Math.abs(a - b);
        nearestLeft = Math.max(nearestLeft, a);
        nearestRight = Math.max(nearestRight, b);
        bridge = Math.max(bridge, Math.min(a, b));
        others++;
      }
    }
    others = Math.max(1, others);
    row.add(across - sum / others).add(disagreement / others).add(bridge);
    row.add(across - nearestLeft).add(across - nearestRight);
  }

  /** Returns the cosine of the units before a boundary and those after, each side summed. */
  private double blocks(int left, int before, int after) {
    int from = Math.max(0, left + 1 - before);
    int to = Math.min(norms.length, left + 1 + after);
    double scale = sum(from, left + 1, from, left + 1) * sum(left + 1, to, left + 1, to);
    return scale <= 0 ? 0 : sum(from, left + 1, left + 1, to) / Math.sqrt(scale);
  }

  private double sum(int fromA, int toA, int fromB, int toB) {
    double sum = 0;
    for (int i = fromA; i < toA; i++) {
      for (int j = fromB; j < toB; j++) {
        sum += at(i, j) * norms[i] * norms[j];
      }
    }
    return sum;
  }
}
