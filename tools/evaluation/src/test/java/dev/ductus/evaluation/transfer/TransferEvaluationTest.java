package dev.ductus.evaluation.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ductus.evaluation.transfer.StyleCorpora.Rated;
import dev.ductus.evaluation.transfer.TransferEvaluation.Estimate;
import dev.ductus.evaluation.transfer.TransferEvaluation.Item;
import dev.ductus.language.tone.NgramModel;
import dev.ductus.language.tone.NgramModel.Features;
import dev.ductus.language.tone.Ngrams;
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
  void bothSolversReachTheirOptima() {
    List<Features> rows =
        List.of(
            new Features(new int[] {0}, new float[] {1}),
            new Features(new int[] {0}, new float[] {-1}));
    // With x of 1 and -1 and a penalty of 2, ridge gives w = (y1 - y2) / 4.
    float[] ridge =
        Regression.SQUARES.solve(rows, List.of(new Rated("", 3), new Rated("", -3)), 1, 2);
    assertThat(ridge).containsExactly(new float[] {1.5f, 0}, within(1e-4f));
    float w = Regression.LOGISTIC.solve(rows, List.of(new Rated("", 1), new Rated("", 0)), 1, 2)[0];
    assertThat((double) w).isCloseTo(1 / (1 + Math.exp(w)), within(1e-3));
  }

  @Test
  void anNgramModelSurvivesItsFile() throws IOException {
    List<Rated> examples =
        List.of(
            new Rated("good day", 1),
            new Rated("good tea", 1),
            new Rated("bad day", 0),
            new Rated("bad tea", 0));
    NgramModel model =
        Regression.LOGISTIC.fit(Ngrams.CHARACTERS_AND_WORDS, examples, text -> text, 0.5);
    NgramModel read = NgramModel.read(new ByteArrayInputStream(model.toBytes()));
    assertThat(read.score("good cake"))
        .isPositive()
        .isCloseTo(model.score("good cake"), within(0.01));
    assertThat(read.score("bad cake")).isNegative();
  }
}
