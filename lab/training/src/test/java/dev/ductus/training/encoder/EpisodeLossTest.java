package dev.ductus.training.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.training.encoder.Episode.Pair;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EpisodeLossTest {
  private static final List<String> WINDOWS = List.of("a", "b", "c", "d");
  private static final Episode TRIPLET =
      new Episode(WINDOWS, List.of(new Pair(0, 1, true, 1), new Pair(0, 2, false, 1)), 0, 1, 0);
  private static final Episode RESTYLED = new Episode(WINDOWS, List.of(), 0, 0.3, 1);

  private final float[][] vectors = {{1, 0}, {0.6f, 0.8f}, {0.8f, 0.6f}, {0.96f, 0.28f}};
  private final float[] link = new float[2];

  private double loss(EncoderTask task, Episode episode) {
    return new EpisodeLoss(task, episode, vectors, link, new float[2]).loss;
  }

  @Test
  void thePapersLossesHaveAMarginOfOneHalf() {
    assertThat(loss(EncoderTask.TRIPLET, TRIPLET)).isCloseTo(0.4 - 0.2 + 0.5, within(1e-6));
    assertThat(loss(EncoderTask.CONTRASTIVE, TRIPLET))
        .isCloseTo((0.4 * 0.4 + 0.3 * 0.3) / 2, within(1e-6));
  }

  @ParameterizedTest
  @EnumSource
  void slopesAgreeWithFiniteDifferences(EncoderTask task) {
    for (Episode episode : List.of(TRIPLET, RESTYLED)) {
      float[] linkGradient = new float[2];
      float[][] slopes = new EpisodeLoss(task, episode, vectors, link, linkGradient).slopes;
      for (int i = 0; i < vectors.length; i++) {
        check(task, episode, vectors[i], slopes[i]);
      }
      check(task, episode, link, linkGradient);
    }
  }

  private void check(EncoderTask task, Episode episode, float[] values, float[] slopes) {
    for (int i = 0; i < values.length; i++) {
      float was = values[i];
      values[i] = was + 1e-3f;
      double above = loss(task, episode);
      values[i] = was - 1e-3f;
      double below = loss(task, episode);
      values[i] = was;
      assertThat((double) slopes[i]).isCloseTo((above - below) / 2e-3, within(0.01));
    }
  }

  @Test
  void onlyPairsThatTheTruthSettlesAreUsed() {
    int[] runs = {0, 1, 2, 3};
    assertThat(EpisodeSampler.pairs(runs, 3)).hasSize(3).noneMatch(Pair::same);
    assertThat(EpisodeSampler.pairs(runs, 4)).hasSize(6).noneMatch(Pair::same);
    assertThat(EpisodeSampler.pairs(runs, 2))
        .filteredOn(Pair::same)
        .map(pair -> List.of(pair.first(), pair.second()))
        .containsExactly(List.of(0, 2), List.of(1, 3));
  }
}
