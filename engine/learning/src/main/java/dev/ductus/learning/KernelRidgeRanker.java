package dev.ductus.learning;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;

/**
 * Ranks classes by kernel ridge regression, each against the rest, in one inversion. A class gains
 * nothing by having more examples, nor by having some that many strangers resemble.
 */
public final class KernelRidgeRanker {
  private static final double RIDGE = 0.1;

  /** The square of a constant feature, large enough to leave the intercept all but free. */
  private static final double INTERCEPT = 10;

  private static final double MOST_CORRECTION = 1.25;

  /**
   * How far strangers' cosines with a class usually spread, and how many examples that is worth.
   */
  private static final double USUAL_SPREAD = 0.02;

  private static final double PRIOR_EXAMPLES = 20;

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
    double[] norms = new double[classes];
    double[] spreads = new double[classes];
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
      norms[label] = Math.sqrt(Math.max(1e-9, squares));
      double[][] heldOut = heldOutOutputs(starts, label, alpha, inverse);
      offsets[label] = INTERCEPT * total - meanOfClasses(Arrays.asList(heldOut), output -> output);
      spreads[label] = spread(heldOut, label, norms[label]);
    }
    // Dividing by the spread gives about a cosine. That still grows with the norm, and so with the
    // number of examples, which is corrected too, within limits: the correction magnifies noise.
    double meanNorm = Arrays.stream(norms).average().orElseThrow();
    for (int label = 0; label < classes; label++) {
      double factor =
          Doubles.constrainToRange(meanNorm / norms[label], 1 / MOST_CORRECTION, MOST_CORRECTION)
              / spreads[label];
      double[] alpha = weights[label];
      offsets[label] *= factor;
      Arrays.setAll(alpha, i -> alpha[i] * factor);
    }
  }

  /** Returns, by class, one class's output for each example when that is left out of the fit. */
  private static double[][] heldOutOutputs(
      int[] starts, int label, double[] alpha, DMatrixRMaj inverse) {
    double[][] outputs = new double[starts.length - 1][];
    for (int other = 0; other < outputs.length; other++) {
      int target = other == label ? 1 : 0;
      // A class's only example cannot be left out.
      boolean several = starts[other + 1] - starts[other] > 1;
      outputs[other] =
          IntStream.range(starts[other], starts[other + 1])
              .mapToDouble(i -> target - alpha[i] * (several ? 1 / inverse.get(i, i) : RIDGE))
              .toArray();
    }
    return outputs;
  }

  /**
   * Returns how widely the other classes' examples score, scaled to be the norm if they do as
   * usual. With few of them it stays near the norm.
   */
  private static double spread(double[][] heldOut, int label, double norm) {
    List<double[]> strangers =
        IntStream.range(0, heldOut.length)
            .filter(other -> other != label && heldOut[other].length > 1)
            .mapToObj(other -> heldOut[other])
            .toList();
    int examples = strangers.stream().mapToInt(outputs -> outputs.length).sum();
    double mean = meanOfClasses(strangers, output -> output);
    double variance =
        meanOfClasses(strangers, output -> Math.pow((output - mean) / USUAL_SPREAD, 2));
    return Math.sqrt(
        (examples * variance + PRIOR_EXAMPLES * norm * norm) / (examples + PRIOR_EXAMPLES));
  }

  /** Counts every class alike, so that none gains by having more examples. */
  private static double meanOfClasses(List<double[]> outputs, DoubleUnaryOperator measure) {
    return outputs.stream()
        .mapToDouble(ofClass -> Arrays.stream(ofClass).map(measure).average().orElseThrow())
        .average()
        .orElse(0);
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
