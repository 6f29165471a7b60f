package dev.ductus.detectors.style.counts;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Relative frequencies.
 *
 * @param features the columns, the commonest first
 * @param percent a row for each text
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record FrequencyTable(List<String> features, double[][] percent) {
  /** Returns some of the columns, which may repeat. */
  FrequencyTable columns(IntStream chosen) {
    int[] columns = chosen.toArray();
    double[][] rows = new double[percent.length][columns.length];
    for (int i = 0; i < rows.length; i++) {
      for (int k = 0; k < columns.length; k++) {
        rows[i][k] = percent[i][columns[k]];
      }
    }
    return new FrequencyTable(Arrays.stream(columns).mapToObj(features::get).toList(), rows);
  }

  /** Returns the z-scores, by the sample standard deviation as in R. A constant column has 0. */
  public double[][] zScores() {
    return zScores(percent, percent);
  }

  /** Returns the z-scores of some rows, by the means and deviations of others. */
  static double[][] zScores(double[][] rows, double[][] population) {
    double[] means = new double[population[0].length];
    double[] squares = new double[means.length];
    // Welford's updates leave a constant column exactly no variance.
    for (int i = 0; i < population.length; i++) {
      for (int k = 0; k < means.length; k++) {
        double off = population[i][k] - means[k];
        means[k] += off / (i + 1);
        squares[k] += off * (population[i][k] - means[k]);
      }
    }
    double[] scales =
        Arrays.stream(squares)
            .map(sum -> sum == 0 ? 0 : Math.sqrt((population.length - 1) / sum))
            .toArray();
    double[][] z = new double[rows.length][means.length];
    for (int i = 0; i < rows.length; i++) {
      for (int k = 0; k < means.length; k++) {
        z[i][k] = (rows[i][k] - means[k]) * scales[k];
      }
    }
    return z;
  }

  /** Returns the square roots, whose chance variation is alike for rare and common features. */
  double[][] roots() {
    double[][] roots = new double[percent.length][features.size()];
    for (int i = 0; i < roots.length; i++) {
      for (int k = 0; k < roots[i].length; k++) {
        roots[i][k] = Math.sqrt(percent[i][k]);
      }
    }
    return roots;
  }

  @Override
  public String toString() {
    return "FrequencyTable[" + percent.length + " by " + features.size() + "]";
  }
}
