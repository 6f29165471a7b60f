package dev.ductus.learning;

import dev.ductus.spi.Cancellation;
import java.util.List;

/**
 * Turns a row of features into log odds: a linear function, plus boosted trees for what it misses.
 *
 * @param weights one for each feature
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record BoostedModel(float bias, float[] weights, List<Tree> trees) {
  /**
   * A complete binary tree. Node {@code n} has the children {@code 2n + 1} and {@code 2n + 2}, and
   * a value above its threshold goes to the second.
   */
  public record Tree(int[] features, float[] thresholds, float[] leaves) {
    /** Returns the leaf that a row reaches. */
    public float value(float[] row) {
      int node = 0;
      while (node < features.length) {
        node = 2 * node + (row[features[node]] > thresholds[node] ? 2 : 1);
      }
      return leaves[node - features.length];
    }
  }

  /** Returns the log odds for a row. */
  public float score(float[] row) {
    if (row.length != weights.length) {
      throw new IllegalArgumentException(row.length + " features, not " + weights.length);
    }
    double sum = bias;
    for (int i = 0; i < row.length; i++) {
      sum += weights[i] * row[i];
    }
    for (Tree tree : trees) {
      sum += tree.value(row);
    }
    return (float) sum;
  }

  /** Returns the log odds for each row. */
  public float[] score(List<float[]> rows) {
    float[] scores = new float[rows.size()];
    for (int i = 0; i < scores.length; i++) {
      Cancellation.check();
      scores[i] = score(rows.get(i));
    }
    return scores;
  }
}
