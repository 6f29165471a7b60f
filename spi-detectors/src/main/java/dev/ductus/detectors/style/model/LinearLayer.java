package dev.ductus.detectors.style.model;

import java.util.Random;

/**
 * A linear layer whose weights lie in a shared array: a row for each output, ending in its bias.
 *
 * @param start where its weights begin
 * @param gain scales its outputs, and so under Adam its learning rate
 */
record LinearLayer(int start, int inputs, int outputs, float gain) {
  /** Returns where the next layer's weights may begin. */
  int end() {
    return row(outputs);
  }

  private int row(int output) {
    return start + output * (inputs + 1);
  }

  void randomize(float[] weights, double deviation, Random random) {
    for (int output = 0; output < outputs; output++) {
      for (int i = 0; i < inputs; i++) {
        weights[row(output) + i] = (float) (random.nextGaussian() * deviation);
      }
    }
  }

  /** Returns the outputs for the first {@link #inputs} values of {@code input}. */
  float[] apply(float[] weights, float[] input) {
    float[] result = new float[outputs];
    for (int output = 0; output < outputs; output++) {
      int at = row(output);
      // Two sums, since each addition to one must wait for the last.
      float even = weights[at + inputs];
      float odd = inputs % 2 == 0 ? 0 : weights[at + inputs - 1] * input[inputs - 1];
      for (int i = 0; i + 1 < inputs; i += 2) {
        even += weights[at + i] * input[i];
        odd += weights[at + i + 1] * input[i + 1];
      }
      result[output] = gain * (even + odd);
    }
    return result;
  }

  /** Adds to {@code gradient} a loss's slope in the weights, given its slope in the outputs. */
  void addGradient(float[] input, float[] slope, float[] gradient) {
    for (int output = 0; output < outputs; output++) {
      int at = row(output);
      float factor = gain * slope[output];
      for (int i = 0; factor != 0 && i < inputs; i++) {
        gradient[at + i] += factor * input[i];
      }
      gradient[at + inputs] += factor;
    }
  }

  /** Returns a loss's slope in the inputs, given its slope in the outputs. */
  float[] inputSlope(float[] weights, float[] slope) {
    float[] result = new float[inputs];
    for (int output = 0; output < outputs; output++) {
      for (int i = 0; i < inputs; i++) {
        result[i] += gain * slope[output] * weights[row(output) + i];
      }
    }
    return result;
  }
}
