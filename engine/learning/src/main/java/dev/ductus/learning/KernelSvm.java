package dev.ductus.learning;

import dev.ductus.spi.Cancellation;
import java.util.function.IntFunction;

/**
 * A linear support vector machine with squared hinge loss, trained by coordinate descent on the
 * dual (Hsieh and others, 2008). It works on the examples' products with each other, which are far
 * fewer than their features and serve every labelling.
 */
public final class KernelSvm {
  private static final double TOLERANCE = 0.01;
  private static final int MOST_PASSES = 200;

  /** The square of a constant feature, which gives the machine its bias. */
  private static final float BIAS = 0.1f;

  /** Each example's signed weight. */
  public final double[] weights;

  public final double bias;

  /** The length of the weight vector, without the bias. */
  public final double norm;

  /**
   * Trains a machine.
   *
   * @param products an example's products with all examples
   * @param labels 1, -1, or 0 to leave an example out
   */
  public KernelSvm(IntFunction<float[]> products, int[] labels, double cost) {
    weights = new double[labels.length];
    float[] outputs = new float[labels.length];
    float[][] rows = new float[labels.length][];
    double ridge = 1 / (2 * cost);
    double total = 0;
    double worst = 1;
    for (int pass = 0; pass < MOST_PASSES && worst > TOLERANCE; pass++) {
      Cancellation.check();
      worst = 0;
      for (int i = 0; i < labels.length; i++) {
        double alpha = weights[i] * labels[i];
        double gradient = labels[i] * (outputs[i] + BIAS * total) - 1 + ridge * alpha;
        if (labels[i] == 0 || (alpha == 0 && gradient >= 0)) {
          continue;
        }
        worst = Math.max(worst, Math.abs(gradient));
        if (rows[i] == null) {
          rows[i] = products.apply(i);
        }
        double updated = labels[i] * Math.max(0, alpha - gradient / (rows[i][i] + BIAS + ridge));
        VectorMath.addScaled(outputs, (float) (updated - weights[i]), rows[i]);
        total += updated - weights[i];
        weights[i] = updated;
      }
    }
    double squares = 1e-12;
    for (int i = 0; i < labels.length; i++) {
      squares += weights[i] * outputs[i];
    }
    bias = BIAS * total;
    norm = Math.sqrt(Math.max(1e-12, squares));
  }
}
