package dev.ductus.learning;

import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Conditional logistic regression: weights under which a softmax picks the right option. Ordinary
 * logistic regression is the choice between some inputs and all zeros.
 */
public final class ConditionalLogit {
  /** The pull of each weight towards zero, beside a total weight of 1 for the data. */
  private static final double PENALTY = 0.002;

  private final List<double[][]> options = new ArrayList<>();
  private final List<Double> weights = new ArrayList<>();

  /** Adds a choice. Each option is given as its inputs. */
  public void add(double[][] offered, int right, double weight) {
    double[][] relative = new double[offered.length][offered[0].length];
    for (int i = 0; i < offered.length; i++) {
      int option = i;
      Arrays.setAll(relative[i], k -> offered[option][k] - offered[right][k]);
    }
    options.add(relative);
    weights.add(weight);
  }

  /** Runs Newton's method, in damped steps, and returns a weight for each input. */
  public double[] fit() {
    int size = options.get(0)[0].length;
    double total = weights.stream().mapToDouble(Double::doubleValue).sum();
    double[] penalties = penalties(size);
    double[] fitted = new double[size];
    for (int step = 0; step < 60; step++) {
      Cancellation.check();
      double[] gradient = new double[size];
      double[][] curvature = new double[size][size];
      for (int k = 0; k < size; k++) {
        gradient[k] = penalties[k] * fitted[k];
        curvature[k][k] = penalties[k];
      }
      for (int i = 0; i < options.size(); i++) {
        accumulate(options.get(i), weights.get(i) / total, fitted, gradient, curvature);
      }
      DMatrixRMaj move = new DMatrixRMaj(size, 1);
      CommonOps_DDRM.solve(new DMatrixRMaj(curvature), new DMatrixRMaj(gradient), move);
      Arrays.setAll(fitted, k -> fitted[k] - move.get(k) / 2);
    }
    return fitted;
  }

  /** Scales the penalty by each input's variance, so that its unit does not matter. */
  private double[] penalties(int size) {
    double[] penalties = new double[size];
    for (int k = 0; k < size; k++) {
      int input = k;
      double[] gaps =
          options.stream()
              .mapToDouble(o -> Math.abs(o[0][input] - o[o.length - 1][input]))
              .toArray();
      double mean = Arrays.stream(gaps).average().orElseThrow();
      double variance = Arrays.stream(gaps).map(g -> (g - mean) * (g - mean)).sum() / gaps.length;
      penalties[k] = PENALTY * variance + 1e-7;
    }
    return penalties;
  }

  private static void accumulate(
      double[][] offered, double weight, double[] fitted, double[] gradient, double[][] curvature) {
    double[] chances =
        VectorMath.softmax(
            Arrays.stream(offered).mapToDouble(o -> VectorMath.dot(o, fitted)).toArray());
    double[] mean = new double[fitted.length];
    for (int i = 0; i < offered.length; i++) {
      for (int k = 0; k < mean.length; k++) {
        mean[k] += chances[i] * offered[i][k];
      }
    }
    for (int k = 0; k < mean.length; k++) {
      gradient[k] += weight * mean[k];
      for (int i = 0; i < offered.length; i++) {
        for (int l = 0; l < mean.length; l++) {
          curvature[k][l] +=
              weight * chances[i] * (offered[i][k] - mean[k]) * (offered[i][l] - mean[l]);
        }
      }
    }
  }
}
