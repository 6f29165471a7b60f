package dev.ductus.learning;

import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Linear models with a ridge penalty, fitted by coordinate ascent on the dual. */
public final class SparseRegression {
  private static final int SWEEPS = 20;

  private final boolean logistic;
  private final double penalty;

  private SparseRegression(boolean logistic, double penalty) {
    this.logistic = logistic;
    this.penalty = penalty;
  }

  /** Returns least squares, for ratings. The penalty is scikit-learn's alpha. */
  public static SparseRegression ridge(double penalty) {
    return new SparseRegression(false, penalty);
  }

  /** Returns logistic regression, for the classes 0 and 1. The penalty is scikit-learn's 1/C. */
  public static SparseRegression logistic(double penalty) {
    return new SparseRegression(true, penalty);
  }

  /** Returns a weight for each of {@code width} features, and then a bias, penalised alike. */
  public float[] fit(List<SparseVector> rows, List<Double> targets, int width) {
    float[] weights = new float[width + 1];
    double[] duals = new double[rows.size()];
    List<Integer> order = new ArrayList<>(IntStream.range(0, rows.size()).boxed().toList());
    Random random = new Random(0);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      Cancellation.check();
      Collections.shuffle(order, random);
      for (int i : order) {
        SparseVector row = rows.get(i);
        double squares = 1 + VectorMath.dot(row.values(), row.values());
        double move = move(targets.get(i), row.predict(weights), duals[i], squares / penalty);
        duals[i] += move;
        float step = (float) (move / penalty);
        weights[width] += step;
        row.addTo(weights, step);
      }
    }
    return weights;
  }

  /** Returns the change that makes a dual equal its residual, once the prediction has moved too. */
  private double move(double truth, double prediction, double dual, double leverage) {
    if (!logistic) {
      return (truth - prediction - dual) / (1 + leverage);
    }
    double low = truth - 1 - dual;
    double high = truth - dual;
    for (int i = 0; i < 16; i++) {
      double middle = (low + high) / 2;
      if (dual + middle > truth - VectorMath.sigmoid(prediction + leverage * middle)) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return (low + high) / 2;
  }
}
