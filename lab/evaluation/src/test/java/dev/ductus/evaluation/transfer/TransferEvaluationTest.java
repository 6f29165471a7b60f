package dev.ductus.evaluation.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.evaluation.transfer.TransferEvaluation.Estimate;
import dev.ductus.evaluation.transfer.TransferEvaluation.Item;
import dev.ductus.language.NgramFeatures;
import dev.ductus.language.NgramModel;
import dev.ductus.learning.SparseRegression;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TransferEvaluationTest {
  @Test
  void onlyAChangedFluentStyledRewriteScores() {
    List<Item> kinds =
        List.of(
            new Item(0.8, true, true, true),
            new Item(1, true, true, false),
            new Item(1, false, true, true),
            new Item(1, true, false, true));
    TransferEvaluation all =
        new TransferEvaluation(IntStream.range(0, 400).mapToObj(i -> kinds.get(i % 4)).toList());
    Estimate estimate = all.estimate(Item::aggregate, 0);
    double margin = 1.96 * 80 * Math.sqrt(0.25 * 0.75 / 400);
    assertThat(estimate.mean()).isCloseTo(20, within(1e-9));
    assertThat(estimate.low()).isCloseTo(20 - margin, within(0.4));
    assertThat(estimate.high()).isCloseTo(20 + margin, within(0.4));
  }

  @Test
  void anNgramModelSurvivesItsFile() throws IOException {
    NgramModel model =
        NgramModel.fit(
            NgramFeatures.CHARACTERS_AND_WORDS,
            List.of("good day", "good tea", "bad day", "bad tea"),
            List.of(1.0, 1.0, 0.0, 0.0),
            SparseRegression.logistic(0.5));
    NgramModel read = NgramModel.read(new ByteArrayInputStream(model.toBytes()));
    assertThat(read.score("good cake"))
        .isPositive()
        .isCloseTo(model.score("good cake"), within(0.01));
    assertThat(read.score("bad cake")).isNegative();
  }
}
