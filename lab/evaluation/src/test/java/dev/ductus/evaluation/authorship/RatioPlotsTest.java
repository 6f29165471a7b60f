package dev.ductus.evaluation.authorship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.Score;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RatioPlotsTest {
  @Test
  void soundRatiosLieOnTheDiagonal() {
    List<Score> ratios = new ArrayList<>(List.of(Score.abstain("Too little text")));
    List<Boolean> truth = new ArrayList<>(List.of(true));
    // A ratio of 4 is found four times as often with one writer as with two.
    for (int i = 0; i < 40; i++) {
      boolean high = i < 20;
      ratios.add(Score.of(Math.log10(high ? 4 : 0.25)));
      truth.add(high == (i % 5 != 0));
    }
    assertThat(new RatioPlots(ratios, truth).bins())
        .hasSize(2)
        .allSatisfy(bin -> assertThat(bin.found()).isCloseTo(bin.given(), within(1e-9)));
  }
}
