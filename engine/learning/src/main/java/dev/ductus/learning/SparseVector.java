package dev.ductus.learning;

/** A vector's coordinates that are not zero: where they are, and what. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record SparseVector(int[] indices, float[] values) {
  /** Returns the dot product with a dense vector. */
  public double dot(float[] dense) {
    return dot(dense, 0);
  }

  private double dot(float[] dense, double start) {
    double sum = start;
    for (int i = 0; i < indices.length; i++) {
      sum += values[i] * dense[indices[i]];
    }
    return sum;
  }

  /** Returns the value of a linear model, whose last weight is its bias. */
  public double predict(float[] weights) {
    return dot(weights, weights[weights.length - 1]);
  }

  /** Adds a multiple of this vector to {@code sum}. */
  public void addTo(float[] sum, double weight) {
    for (int i = 0; i < indices.length; i++) {
      sum[indices[i]] += (float) (weight * values[i]);
    }
  }
}
