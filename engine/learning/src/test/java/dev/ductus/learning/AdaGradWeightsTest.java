package dev.ductus.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class AdaGradWeightsTest {
  @Test
  void stepsShrinkWithTheSlopesThatAFeatureHasSeen() {
    AdaGradWeights weights = new AdaGradWeights(3, 0.5f, 9);
    // 0.5 * 4 / sqrt(9 + 16) = 0.4, and then 0.5 * -12 / sqrt(25 + 144) = -6 / 13.
    weights.update(new int[] {0, 2}, 4);
    weights.update(new int[] {2}, -12);
    assertThat(weights.toArray())
        .containsExactly(new float[] {0.4f, 0, 0.4f - 6f / 13}, within(1e-6f));
    assertThat(weights.sum(new int[] {0, 0, 1})).isCloseTo(0.8f, within(1e-6f));
  }
}
