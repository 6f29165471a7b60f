package dev.ductus.learning;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Ridge logistic regression on dense features, standardised so that their units do not matter. */
public final class StandardizedLogistic {
  /** A constant feature, which cuts the penalty on the bias to about a twenty-fifth. */
  private static final float CONSTANT = 5;

  private StandardizedLogistic() {}

  /** Returns a model of the features as they are given, with no trees. A constant one weighs 0. */
  public static BoostedModel fit(LabelledRows rows, double penalty) {
    int width = rows.width();
    int[] all = IntStream.rangeClosed(0, width).toArray();
    List<SparseVector> vectors =
        rows.features().stream()
            .map(row -> new SparseVector(all, Arrays.copyOf(row, width + 1)))
            .toList();
    vectors.forEach(row -> row.values()[width] = CONSTANT);
    double[] means = new double[width];
    double[] scales = new double[width];
    for (int column = 0; column < width; column++) {
      int j = column;
      double mean = vectors.stream().mapToDouble(row -> row.values()[j]).average().orElseThrow();
      double squares =
          vectors.stream().mapToDouble(row -> Math.pow(row.values()[j] - mean, 2)).sum();
      means[j] = mean;
      scales[j] = squares < 1e-12 * rows.size() ? 0 : Math.sqrt(rows.size() / squares);
      vectors.forEach(row -> row.values()[j] = (float) ((row.values()[j] - mean) * scales[j]));
    }
    List<Double> targets = rows.labels().stream().map(label -> label ? 1.0 : 0.0).toList();
    float[] fitted = SparseRegression.logistic(penalty).fit(vectors, targets, width + 1);
    float[] weights = new float[width];
    for (int j = 0; j < width; j++) {
      weights[j] = (float) (fitted[j] * scales[j]);
    }
    double bias = CONSTANT * fitted[width] + fitted[width + 1] - VectorMath.dot(weights, means);
    return new BoostedModel((float) bias, weights, List.of());
  }
}
