package dev.ductus.learning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class GradientBoostingTest {
  private final Random random = new Random(1);

  @Test
  void treesLearnWhatNoLineCan() {
    LabelledRows rows = new LabelledRows();
    for (int i = 0; i < 2000; i++) {
      float[] x = {random.nextFloat(), random.nextFloat()};
      rows.add(x, (x[0] > 0.5) != (x[1] > 0.3));
    }
    BoostedModel fitted = new GradientBoosting(300, 3, 0.3, 1).fit(rows, 0);
    assertThat(fitted.score(new float[] {0.9f, 0.1f})).isGreaterThan(2);
    assertThat(fitted.score(new float[] {0.1f, 0.9f})).isGreaterThan(2);
    assertThat(fitted.score(new float[] {0.9f, 0.9f})).isLessThan(-2);
    assertThat(fitted.score(new float[] {0.1f, 0.1f})).isLessThan(-2);
  }
}
