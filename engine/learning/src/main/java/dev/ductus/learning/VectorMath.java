package dev.ductus.learning;

import java.util.Arrays;

/** Arithmetic on dense vectors, and the ways from log odds to probabilities. */
public final class VectorMath {
  private VectorMath() {}

  /** Returns the dot product of two vectors of one length. */
  public static double dot(float[] a, float[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  /** Returns the dot product of two vectors of one length. */
  public static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  /** Returns the dot product of two vectors of one length. */
  public static double dot(float[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  /** Adds a multiple of {@code row} to {@code sum}. */
  public static void addScaled(float[] sum, float weight, float[] row) {
    for (int i = 0; i < row.length; i++) {
      sum[i] += weight * row[i];
    }
  }

  /** Scales a vector to length 1 in place, unless it is all zeros, and returns its old length. */
  public static double normalise(float[] vector) {
    double length = Math.sqrt(dot(vector, vector));
    for (int i = 0; length > 0 && i < vector.length; i++) {
      vector[i] = (float) (vector[i] / length);
    }
    return length;
  }

  /** Returns the probability that log odds stand for. */
  public static double sigmoid(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  /** Returns the logarithm of the sum of the scores' exponentials. */
  public static double logSumExp(double[] scores) {
    double top = Arrays.stream(scores).max().orElseThrow();
    return top + Math.log(Arrays.stream(scores).map(score -> Math.exp(score - top)).sum());
  }

  /** Returns shares that sum to 1, in proportion to the scores' exponentials. */
  public static double[] softmax(double[] scores) {
    double top = Arrays.stream(scores).max().orElse(0);
    double[] chances = Arrays.stream(scores).map(score -> Math.exp(score - top)).toArray();
    double total = Arrays.stream(chances).sum();
    Arrays.setAll(chances, i -> chances[i] / total);
    return chances;
  }
}
