package dev.ductus.training.changes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.detectors.changes.model.Ballot;
import dev.ductus.detectors.changes.model.Band;
import dev.ductus.detectors.changes.model.Signals;
import dev.ductus.detectors.changes.model.Topic;
import dev.ductus.detectors.changes.model.Unit;
import dev.ductus.learning.BoostedModel;
import dev.ductus.learning.GradientBoosting;
import dev.ductus.learning.LabelledRows;
import dev.ductus.learning.VectorMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FitsTest {
  private final Random random = new Random(1);

  @Test
  void logisticRegressionRecoversItsWeights() {
    LabelledRows rows = new LabelledRows();
    for (int i = 0; i < 20_000; i++) {
      float[] x = {(float) random.nextGaussian(), 10 * random.nextFloat(), 3};
      rows.add(x, random.nextDouble() < VectorMath.sigmoid(2 * x[0] - 0.3 * x[1] + 1));
    }
    BoostedModel fitted = Logistic.fit(rows, 1);
    assertThat(fitted.weights()).containsExactly(new float[] {2, -0.3f, 0}, within(0.06f));
    assertThat(fitted.bias()).isCloseTo(1, within(0.1f));
  }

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
