package dev.ductus.detectors.verifiers.calibration;

import com.google.common.primitives.Doubles;
import dev.ductus.detectors.verifiers.methods.RawScore;
import dev.ductus.learning.VectorMath;
import java.util.Arrays;
import java.util.List;

/**
 * Turns a raw score into a likelihood ratio.
 *
 * @param weights for each {@linkplain #inputs input}, in natural logarithms of the ratio
 * @param lowest the least log10 ratio that the calibration's trials support
 * @param highest the greatest
 * @param same the number of same-author trials
 * @param different the number of the others
 */
public record CalibrationCurve(
    List<Double> weights, double lowest, double highest, int same, int different) {
  /** Half the harmonic mean of two lengths, in words, below which evidence is marked down. */
  private static final double AMPLE = 350;

  /** The share of a bound up to which ratios are left as they are. */
  private static final double KNEE = 0.6;

  /**
   * Returns a constant, how short the texts are, and the raw score, all damped for short texts.
   * Ample texts share one curve, so nothing is extrapolated to lengths that calibration never saw.
   *
   * @param trust a further damping, from 0 to 1
   */
  public static double[] inputs(RawScore raw, int knownWords, int questionedWords, double trust) {
    double shortness = Math.max(0, -logLength(knownWords, questionedWords));
    double damping = trust * Math.exp(-shortness / 3);
    double[] inputs = new double[raw.values.length + 2];
    inputs[0] = damping;
    inputs[1] = damping * shortness;
    for (int i = 0; i < raw.values.length; i++) {
      inputs[i + 2] = damping * raw.values[i];
    }
    return inputs;
  }

  /** Returns how many nats longer than ample two texts are together. */
  static double logLength(int knownWords, int questionedWords) {
    return Math.log(
        Math.max(1, (double) knownWords * questionedWords / (knownWords + questionedWords))
            / AMPLE);
  }

  /** Returns this curve with an upper bound that is at most the given one. */
  public CalibrationCurve atMost(double log10) {
    return new CalibrationCurve(weights, lowest, Math.min(highest, log10), same, different);
  }

  /** Returns the log10 ratio, unbounded. */
  double log10(double[] inputs) {
    return VectorMath.dot(Arrays.copyOf(inputs, weights.size()), Doubles.toArray(weights))
        / Math.log(10);
  }

  /** Bends a ratio towards its bound, so that it never passes it and ratios keep their order. */
  double bounded(double log10) {
    double bound = log10 > 0 ? highest : -lowest;
    double room = (1 - KNEE) * bound;
    double excess = Math.abs(log10) - KNEE * bound;
    return excess <= 0
        ? log10
        : Math.signum(log10) * (KNEE * bound + room * excess / (room + excess));
  }
}
