package dev.ductus.learning;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.ejml.data.DMatrixRMaj;

/**
 * Ranks classes by kernel ridge regression, each against the rest, in one inversion. A class gains
 * nothing by having more examples.
 */
public final class KernelRidgeRanker {
  private static final double RIDGE = 0.2;

  /** The square of a constant feature, large enough to leave the intercept all but free. */
  private static final double INTERCEPT = 10;

  private static final double MOST_CORRECTION = 1.25;

  private final double[][] weights;
  private final double[] offsets;

  /**
   * Fits examples that are sorted by class.
   *
   * @param products an example's products with all examples
   * @param starts where each class's examples start, and last where they all end
   */
  public KernelRidgeRanker(IntFunction<float[]> products, int[] starts) {
    int classes = starts.length - 1;
    DMatrixRMaj inverse = Matrices.gram(products, starts[classes]);
    Arrays.setAll(inverse.data, i -> inverse.data[i] + INTERCEPT);
    Matrices.invert(inverse, RIDGE);
    weights = new double[classes][starts[classes]];
    offsets = new double[classes];
    double[] squaredNorms = new double[classes];
    for (int label = 0; label < classes; label++) {
      double[] alpha = weights[label];
      for (int example = starts[label]; example < starts[label + 1]; example++) {
        Matrices.addRow(alpha, 1, inverse, example);
      }
      double total = Arrays.stream(alpha).sum();
      double squares =
          Arrays.stream(alpha, starts[label], starts[label + 1]).sum()
              - RIDGE * Arrays.stream(alpha).map(a -> a * a).sum()
              - INTERCEPT * total * total;
      squaredNorms[label] = Math.max(1e-9, squares);
      offsets[label] = INTERCEPT * total - heldOutMean(starts, label, alpha, inverse);
    }
    // Dividing by the norm gives a cosine. That still grows with the norm, and so with the class's
    // number of examples, which is corrected too, within limits: the correction magnifies noise.
    double meanNorm = Arrays.stream(squaredNorms).map(Math::sqrt).average().orElseThrow();
    for (int label = 0; label < classes; label++) {
      double norm = Math.sqrt(squaredNorms[label]);
      double factor =
          Math.max(1 / MOST_CORRECTION, Math.min(MOST_CORRECTION, meanNorm / norm)) / norm;
      double[] alpha = weights[label];
      offsets[label] *= factor;
      Arrays.setAll(alpha, i -> alpha[i] * factor);
    }
  }

  /**
   * Returns the output for an example that was left out, with every class counted alike. Measured
   * from there, a class gains nothing by having more examples.
   */
  private static double heldOutMean(int[] starts, int label, double[] alpha, DMatrixRMaj inverse) {
    double mean = 0;
    for (int other = 0; other + 1 < starts.length; other++) {
      int size = starts[other + 1] - starts[other];
      for (int example = starts[other]; example < starts[other + 1]; example++) {
        // A class's only example cannot be left out.
        double error = alpha[example] * (size > 1 ? 1 / inverse.get(example, example) : RIDGE);
        mean += ((other == label ? 1 : 0) - error) / size;
      }
    }
    return mean / (starts.length - 1);
  }

  /** Returns each class's score for a vector, given its products with the examples. */
  public double[] rank(float[] dots) {
    double[] scores = offsets.clone();
    for (int label = 0; label < scores.length; label++) {
      for (int example = 0; example < dots.length; example++) {
        scores[label] += weights[label][example] * dots[example];
      }
    }
    return scores;
  }
}
