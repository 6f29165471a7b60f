package dev.ductus.detectors.style.counts;

import dev.ductus.detectors.style.geometry.DistanceMatrix;
import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;

/** The distances between rows of a frequency table, each scaled as stylo scales it. */
public enum DeltaDistance {
  /** The mean absolute difference of z-scores. */
  BURROWS("Burrows's Delta"),
  /** The sum of those differences, where that of rank r in n weighs (n - r + 2) / n. */
  EDER("Eder's Delta"),
  /** The Euclidean distance of z-scores, divided by the number of features. */
  ARGAMON("Argamon's Delta"),
  /** One minus the cosine of z-scores. */
  COSINE("Cosine Delta"),
  /** One minus the sum of the lesser frequencies over the sum of the greater. */
  MINMAX("Min-max distance"),
  /** The Manhattan distance of the frequencies' square roots. */
  SIMPLE("Eder's simple distance"),
  MANHATTAN("Manhattan distance"),
  EUCLIDEAN("Euclidean distance");

  private final String title;

  DeltaDistance(String title) {
    this.title = title;
  }

  /** Returns the name for a caption. */
  public String title() {
    return title;
  }

  /** Measures a table that has at least one column. */
  public DistanceMatrix between(FrequencyTable table) {
    int n = table.features().size();
    return switch (this) {
      case BURROWS -> pairs(table.zScores(), (a, b) -> manhattan(a, b) / n);
      case EDER -> pairs(weighedByRank(table.zScores()), DeltaDistance::manhattan);
      case ARGAMON -> pairs(table.zScores(), (a, b) -> euclidean(a, b) / n);
      case COSINE -> DistanceMatrix.cosine(table.zScores());
      case MINMAX -> minMax(table.percent());
      case SIMPLE -> pairs(table.roots(), DeltaDistance::manhattan);
      case MANHATTAN -> pairs(table.percent(), DeltaDistance::manhattan);
      case EUCLIDEAN -> pairs(table.percent(), DeltaDistance::euclidean);
    };
  }

  private static DistanceMatrix pairs(
      double[][] rows, ToDoubleBiFunction<double[], double[]> rule) {
    return DistanceMatrix.of(rows.length, (i, j) -> rule.applyAsDouble(rows[i], rows[j]));
  }

  private static double[][] weighedByRank(double[][] z) {
    for (double[] row : z) {
      Arrays.setAll(row, k -> row[k] * (row.length - k + 1) / row.length);
    }
    return z;
  }

  /** The greater of two numbers is half of their sum and their difference together. */
  private static DistanceMatrix minMax(double[][] rows) {
    double[] sums = Arrays.stream(rows).mapToDouble(row -> Arrays.stream(row).sum()).toArray();
    return DistanceMatrix.of(
        rows.length,
        (i, j) -> {
          double apart = manhattan(rows[i], rows[j]);
          return apart == 0 ? 0 : 2 * apart / (sums[i] + sums[j] + apart);
        });
  }

  private static double manhattan(double[] a, double[] b) {
    double sum = 0;
    for (int k = 0; k < a.length; k++) {
      sum += Math.abs(a[k] - b[k]);
    }
    return sum;
  }

  private static double euclidean(double[] a, double[] b) {
    double sum = 0;
    for (int k = 0; k < a.length; k++) {
      sum += (a[k] - b[k]) * (a[k] - b[k]);
    }
    return Math.sqrt(sum);
  }
}
