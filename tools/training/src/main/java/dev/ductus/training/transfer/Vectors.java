package dev.ductus.training.transfer;

import static dev.ductus.learning.VectorMath.normalise;

/** Arithmetic on sentence vectors. */
final class Vectors {
  private Vectors() {}

  /**
   * Takes the mean from each vector and scales it to length 1, in place. Centring each corpus on
   * its own mean removes much of its style, and leaves what the sentences are about.
   */
  static float[][] standardise(float[][] vectors) {
    double[] mean = new double[vectors.length == 0 ? 0 : vectors[0].length];
    for (float[] vector : vectors) {
      normalise(vector);
      for (int i = 0; i < mean.length; i++) {
        mean[i] += vector[i] / (double) vectors.length;
      }
    }
    for (float[] vector : vectors) {
      for (int i = 0; i < mean.length; i++) {
        vector[i] -= (float) mean[i];
      }
      normalise(vector);
    }
    return vectors;
  }

  static void add(float[] sum, float[] from, int offset) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += from[offset + i];
    }
  }
}
