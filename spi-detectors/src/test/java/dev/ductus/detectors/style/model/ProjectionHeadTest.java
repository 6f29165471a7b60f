package dev.ductus.detectors.style.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class ProjectionHeadTest {
  private static final int STATES = 12;

  private final Random random = new Random(3);

  private float[] noise(int size) {
    float[] values = new float[size];
    for (int i = 0; i < size; i++) {
      values[i] = (float) random.nextGaussian();
    }
    return values;
  }

  private static double dot(float[] first, float[] second) {
    double sum = 0;
    for (int i = 0; i < first.length; i++) {
      sum += first[i] * second[i];
    }
    return sum;
  }

  @Test
  void theGradientAgreesWithFiniteDifferences() {
    ProjectionHead head = ProjectionHead.random(STATES, random);
    float[] weights = head.weights();
    for (int i = 0; i < weights.length; i++) {
      weights[i] += (float) (0.002 * random.nextGaussian());
    }
    float[] rates = noise(SurfaceRates.SIZE);
    float[] state = noise(STATES);
    float[] slope = noise(head.dimensions());
    float[] gradient = new float[weights.length];
    ProjectionHead.Pass pass = head.forward(rates, state);
    pass.backward(slope, gradient);
    assertThat(dot(pass.vector(), pass.vector())).isCloseTo(1, within(1e-5));

    // Small, so that no hidden unit is switched on or off.
    float step = 1e-4f;
    for (int i = 0; i < weights.length; i += 37) {
      float was = weights[i];
      weights[i] = was + step;
      double above = dot(slope, head.forward(rates, state).vector());
      weights[i] = was - step;
      double below = dot(slope, head.forward(rates, state).vector());
      weights[i] = was;
      assertThat((double) gradient[i])
          .as("weight %d", i)
          .isCloseTo((above - below) / (2 * step), within(0.02));
    }
  }
}
