package dev.ductus.training.changes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.detectors.changes.model.Ballot;
import dev.ductus.detectors.changes.model.Band;
import dev.ductus.detectors.changes.model.Signals;
import dev.ductus.detectors.changes.model.Topic;
import dev.ductus.detectors.changes.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FitsTest {
  private final Random random = new Random(1);

  @Test
  void membersStillVoteWhereTheOverrideCouldDecideAlone() {
    List<StackFit.Heard> documents = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      boolean change = i % 2 == 0;
      float[] odds = {(float) random.nextGaussian() + (change ? 1 : -1)};
      Band band =
          Band.of(List.of(new float[] {1, 0}, change ? new float[] {1, 9} : new float[] {9, 1}));
      documents.add(
          new StackFit.Heard(
              new Example(List.of("a", "b"), List.of(change), Unit.PARAGRAPH, Topic.VARIED, 0),
              new Signals(List.of(band), List.of(odds))));
    }
    Ballot ballot = new Ballot(List.of("member"), "encoder", BallotFit.fit(documents, line -> {}));
    assertThat(ballot.rule(Unit.PARAGRAPH, Topic.VARIED).cut()).isBetween(-0.6f, 0.6f);
    assertThat(ballot.rule(Unit.PARAGRAPH, Topic.VARIED).threshold()).isBetween(0.12f, 0.99f);
  }

  @Test
  void aCutNeverFallsBetweenEqualScores() {
    Cut cut = Cut.best(List.of(0f, 1f, 1f, 1f, 2f), List.of(false, false, true, true, true));
    assertThat(cut.threshold()).isEqualTo(0);
    assertThat(cut.macroF1()).isCloseTo((6.0 / 7 + 2.0 / 3) / 2, within(1e-9));
  }
}
