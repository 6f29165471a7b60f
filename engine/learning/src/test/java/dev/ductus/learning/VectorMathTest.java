package dev.ductus.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class VectorMathTest {
  @Test
  void normalisingGivesTheLengthAndSparesZeros() {
    float[] vector = {3, -4};
    assertThat(VectorMath.normalise(vector)).isEqualTo(5);
    assertThat(vector).containsExactly(0.6f, -0.8f);
    float[] zeros = {0, 0};
    assertThat(VectorMath.normalise(zeros)).isZero();
    assertThat(zeros).containsExactly(0, 0);
  }

  @Test
  void extremeLogOddsDoNotOverflow() {
    assertThat(VectorMath.sigmoid(Math.log(3))).isCloseTo(0.75, within(1e-12));
    assertThat(VectorMath.sigmoid(-1e4)).isZero();
    assertThat(VectorMath.softmax(new double[] {1e4, 1e4 + Math.log(3)}))
        .containsExactly(new double[] {0.25, 0.75}, within(1e-9));
  }
}
