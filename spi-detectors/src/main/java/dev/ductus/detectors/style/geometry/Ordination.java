package dev.ductus.detectors.style.geometry;

import static dev.ductus.learning.VectorMath.dot;

import dev.ductus.learning.LanczosEigen;
import java.util.Arrays;
import java.util.List;

/** The two axes along which texts spread most. */
public final class Ordination {
  /**
   * An axis.
   *
   * @param scores each text's place on it
   * @param loadings each feature's correlation with it; none if it was made from distances
   * @param share its part of all variance, from 0 to 1
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Axis(double[] scores, double[] loadings, double share) {}

  private Ordination() {}

  /** Returns the first two principal components of the z-scores of two texts or more. */
  public static List<Axis> principalComponents(double[][] z) {
    double total = Arrays.stream(z).mapToDouble(row -> dot(row, row)).sum();
    return LanczosEigen.largest(2, z.length, vector -> times(z, transposeTimes(z, vector))).stream()
        .map(
            pair ->
                new Axis(
                    scores(pair),
                    scaled(transposeTimes(z, pair.vector()), 1 / Math.sqrt(z.length - 1)),
                    share(pair, total)))
        .toList();
  }

  /** Returns Torgerson's classical scaling of two texts or more. */
  public static List<Axis> classicalScaling(DistanceMatrix distances) {
    double[] ones = new double[distances.size()];
    Arrays.fill(ones, 1);
    double total = Arrays.stream(squaresTimes(distances, ones)).sum() / (2 * ones.length);
    return LanczosEigen.largest(
            2, ones.length, v -> scaled(centred(squaresTimes(distances, centred(v))), -0.5))
        .stream()
        .map(pair -> new Axis(scores(pair), new double[0], share(pair, total)))
        .toList();
  }

  private static double[] scores(LanczosEigen.Pair pair) {
    return scaled(pair.vector(), Math.sqrt(Math.max(0, pair.value())));
  }

  private static double share(LanczosEigen.Pair pair, double total) {
    return total == 0 ? 0 : Math.max(0, pair.value()) / total;
  }

  private static double[] squaresTimes(DistanceMatrix distances, double[] vector) {
    double[] product = new double[vector.length];
    for (int i = 0; i < vector.length; i++) {
      for (int j = 0; j < i; j++) {
        double square = distances.get(i, j) * distances.get(i, j);
        product[i] += square * vector[j];
        product[j] += square * vector[i];
      }
    }
    return product;
  }

  private static double[] times(double[][] rows, double[] vector) {
    return Arrays.stream(rows).mapToDouble(row -> dot(row, vector)).toArray();
  }

  private static double[] transposeTimes(double[][] rows, double[] vector) {
    double[] product = new double[rows[0].length];
    for (int i = 0; i < rows.length; i++) {
      for (int k = 0; k < product.length; k++) {
        product[k] += vector[i] * rows[i][k];
      }
    }
    return product;
  }

  private static double[] centred(double[] vector) {
    double mean = Arrays.stream(vector).sum() / vector.length;
    return Arrays.stream(vector).map(value -> value - mean).toArray();
  }

  private static double[] scaled(double[] vector, double factor) {
    return Arrays.stream(vector).map(value -> value * factor).toArray();
  }
}
