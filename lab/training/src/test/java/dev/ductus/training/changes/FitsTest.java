package dev.ductus.training.changes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.MajorityVote;
import dev.ductus.detectors.changes.model.NeighbourSimilarities;
import dev.ductus.detectors.changes.model.NeuralSignals;
import dev.ductus.detectors.changes.model.TopicPrior;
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
      NeighbourSimilarities band =
          NeighbourSimilarities.of(
              List.of(new float[] {1, 0}, change ? new float[] {1, 9} : new float[] {9, 1}));
      documents.add(
          new StackFit.Heard(
              new TrainingDocument(
                  List.of("a", "b"), List.of(change), Granularity.PARAGRAPH, TopicPrior.VARIED, 0),
              new NeuralSignals(List.of(band), List.of(odds))));
    }
    MajorityVote ballot =
        new MajorityVote(List.of("member"), "encoder", MajorityVoteFit.fit(documents, line -> {}));
    assertThat(ballot.rule(Granularity.PARAGRAPH, TopicPrior.VARIED).cut()).isBetween(-0.6f, 0.6f);
    assertThat(ballot.rule(Granularity.PARAGRAPH, TopicPrior.VARIED).threshold())
        .isBetween(0.12f, 0.99f);
  }

  @Test
  void aCutNeverFallsBetweenEqualScores() {
    DecisionThreshold cut =
        DecisionThreshold.best(
            List.of(0f, 1f, 1f, 1f, 2f), List.of(false, false, true, true, true));
    assertThat(cut.threshold()).isEqualTo(0);
    assertThat(cut.macroF1()).isCloseTo((6.0 / 7 + 2.0 / 3) / 2, within(1e-9));
  }
}
