package dev.ductus.learning;

/**
 * The weights of a linear model over hashed features, learnt one example at a time by AdaGrad
 * (Duchi and others, 2011). It is for data too large to hold as vectors. It is not thread-safe.
 */
public final class AdaGradWeights {
  /** Each weight lies beside its sum of squared slopes, to share a cache line. */
  private final float[] state;

  private final float rate;
  private final float damping;

  /**
   * Starts from zeros.
   *
   * @param damping where each sum of squared slopes starts, which keeps a feature that is seen once
   *     from explaining its example
   */
  public AdaGradWeights(int size, float rate, float damping) {
    state = new float[2 * size];
    this.rate = rate;
    this.damping = damping;
  }

  /** Returns the sum of these features' weights. */
  public float sum(int[] features) {
    float sum = 0;
    for (int feature : features) {
      sum += state[2 * feature];
    }
    return sum;
  }

  /** Moves each of these features' weights along the slope of the likelihood. */
  public void update(int[] features, float slope) {
    for (int feature : features) {
      state[2 * feature + 1] += slope * slope;
      state[2 * feature] += rate * slope / (float) Math.sqrt(damping + state[2 * feature + 1]);
    }
  }

  /** Returns the weights. */
  public float[] toArray() {
    float[] weights = new float[state.length / 2];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = state[2 * i];
    }
    return weights;
  }
}
