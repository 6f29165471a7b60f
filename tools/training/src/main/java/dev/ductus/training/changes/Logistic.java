package dev.ductus.training.changes;

import dev.ductus.learning.BoostedModel;
import dev.ductus.learning.LabelledRows;
import dev.ductus.learning.VectorMath;
import dev.ductus.spi.Cancellation;
import java.util.Arrays;
import java.util.List;

/** Ridge logistic regression on standardised features, by coordinate descent. */
final class Logistic {
  private static final int ROUNDS = 8;
  private static final int SWEEPS = 12;

  private Logistic() {}

  static BoostedModel fit(LabelledRows rows, double ridge) {
    int n = rows.size();
    int width = rows.width();
    float[][] columns = new float[width + 1][n];
    double[] means = new double[width];
    double[] scales = new double[width];
    for (int j = 0; j < width; j++) {
      int column = j;
      double[] values = rows.features().stream().mapToDouble(row -> row[column]).toArray();
      double mean = Arrays.stream(values).sum() / n;
      double variance = Arrays.stream(values).map(x -> (x - mean) * (x - mean)).sum() / n;
      means[j] = mean;
      scales[j] = variance < 1e-12 ? 0 : 1 / Math.sqrt(variance);
      for (int i = 0; i < n; i++) {
        columns[j][i] = (float) ((values[i] - mean) * scales[j]);
      }
    }
    Arrays.fill(columns[width], 1);

    double[] weights = new double[width + 1];
    double[] odds = new double[n];
    for (int round = 0; round < ROUNDS; round++) {
      newtonStep(columns, rows.labels(), ridge, weights, odds);
    }
    float[] raw = new float[width];
    double bias = weights[width];
    for (int j = 0; j < width; j++) {
      raw[j] = (float) (weights[j] * scales[j]);
      bias -= raw[j] * means[j];
    }
    return new BoostedModel((float) bias, raw, List.of());
  }

  private static void newtonStep(
      float[][] columns, List<Boolean> labels, double ridge, double[] weights, double[] odds) {
    int n = odds.length;
    double[] residuals = new double[n];
    double[] curvatures = new double[n];
    for (int i = 0; i < n; i++) {
      double p = VectorMath.sigmoid(odds[i]);
      residuals[i] = (labels.get(i) ? 1 : 0) - p;
      curvatures[i] = Math.max(1e-3, p * (1 - p));
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      Cancellation.check();
      for (int j = 0; j < columns.length; j++) {
        float[] x = columns[j];
        double penalty = j == columns.length - 1 ? 1e-3 : ridge;
        double slope = -penalty * weights[j];
        double curvature = penalty;
        for (int i = 0; i < n; i++) {
          slope += x[i] * residuals[i];
          curvature += x[i] * x[i] * curvatures[i];
        }
        double move = slope / curvature;
        weights[j] += move;
        for (int i = 0; i < n; i++) {
          odds[i] += move * x[i];
          residuals[i] -= move * x[i] * curvatures[i];
        }
      }
    }
  }
}
