package dev.ductus.training.transfer;

import static dev.ductus.learning.VectorMath.normalise;

/** Makes the sentence vectors of two corpora comparable. */
final class CorpusCentring {
  private CorpusCentring() {}

  /**
   * Takes the mean from each vector and scales it to length 1, in place. Centring each corpus on
   * its own mean removes much of its style, and leaves what the sentences are about.
   */
  static float[][] centre(float[][] vectors) {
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
}
