package dev.ductus.metrics.measures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class MeasuresTest {
  private static final Offset<Double> EXACT = within(1e-12);

  // Two true positives, a false negative, a false positive, a true negative and two unanswered.
  private final double[] scores = {0.9, 0.7, 0.2, 0.7, 0.1, 0.5, 0.5};
  private final boolean[] truth = {true, true, true, false, false, true, false};

  @Test
  void aucCountsATieAsHalf() {
    assertThat(Measures.auc(scores, truth)).isCloseTo((3 + 2.5 + 1 + 1.5) / 12, EXACT);
    assertThat(Measures.auc(new double[] {-0.0, 0.0}, new boolean[] {true, false})).isEqualTo(0.5);
  }

  @Test
  void eachMeasureTreatsNoAnswerInItsOwnWay() {
    assertThat(Measures.unanswered(scores)).isEqualTo(2);
    assertThat(Measures.cAt1(scores, truth)).isCloseTo((3 + 2 * 3 / 7.0) / 7, EXACT);
    assertThat(Measures.f1(scores, truth)).isCloseTo(4 / 6.0, EXACT);
    assertThat(Measures.f05u(scores, truth)).isCloseTo(2.5 / (2.5 + 0.25 * 3 + 1), EXACT);
    assertThat(Measures.brier(scores, truth)).isCloseTo(1 - 1.74 / 7, EXACT);
    assertThat(Measures.overall(scores, truth)).isCloseTo(0.64480, within(1e-5));
  }

  @Test
  void silenceCostsOneBitAndScoresNothing() {
    boolean[] both = {true, false, false};
    double[] silent = {0.5, 0.5, 0.5};
    assertThat(Measures.cllr(new double[3], both)).isCloseTo(1, EXACT);
    assertThat(Measures.cAt1(silent, both)).isZero();
    assertThat(Measures.f1(silent, both)).isZero();
  }

  @Test
  void cllrWeighsBothKindsAlikeAndDoesNotOverflow() {
    boolean[] both = {true, false, false};
    assertThat(Measures.cllr(new double[] {Math.log10(3), 0, 0}, both))
        .isCloseTo((Math.log(4 / 3.0) / Math.log(2) + 1) / 2, EXACT);
    assertThat(Measures.cllr(new double[] {-400, -400, -400}, both))
        .isCloseTo(200 / Math.log10(2), within(1e-9));
  }

  @Test
  void macroF1CountsBothOfTwoLabelsEvenIfOneNeverOccurs() {
    assertThat(Measures.macroF1(List.of(false, false), List.of(false, false))).isEqualTo(0.5);
    assertThat(Measures.macroF1(List.of(1), List.of(1))).isEqualTo(0.5);
    assertThat(Measures.macroF1(List.of("ann"), List.of("ann"))).isEqualTo(1);
  }

  @Test
  void macroF1AveragesOverLabels() {
    assertThat(Measures.macroF1(List.of(1, 1, 1, 0), List.of(1, 1, 0, 0)))
        .isCloseTo((0.8 + 2 / 3.0) / 2, EXACT);
    assertThat(Measures.macroF1(List.of("a", "b"), List.of("a", "a"))).isCloseTo(1 / 3.0, EXACT);
  }

  @Test
  void refusesWhatWouldGiveNaN() {
    boolean[] both = {true, false};
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Measures.auc(new double[2], new boolean[2]));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Measures.auc(new double[] {Double.NaN, 0}, both));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Measures.brier(new double[] {2, 0}, both));
    assertThatIllegalArgumentException().isThrownBy(() -> Measures.cAt1(new double[1], both));
    assertThatIllegalArgumentException().isThrownBy(() -> Measures.macroF1(List.of(), List.of()));
  }
}
