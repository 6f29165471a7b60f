package dev.ductus.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RegressionTest {
  private static final List<SparseVector> ROWS =
      Arrays.stream(Points.ROWS).map(row -> new SparseVector(new int[] {0, 1, 2}, row)).toList();

  /** Ridge(alpha=8), with a column of ones for the intercept. */
  @Test
  void ridgeMatchesScikitLearn() {
    assertThat(
            SparseRegression.ridge(8).fit(ROWS, List.of(1.5, 0.0, 3.0, -1.0, -2.0, 0.5, -1.0), 3))
        .containsExactly(new float[] {0.57959f, -0.07830f, -0.38311f, 0.02130f}, within(1e-4f));
  }

  /** LogisticRegression(C=0.5), with a column of ones for the intercept. */
  @Test
  void logisticRegressionMatchesScikitLearn() {
    assertThat(
            SparseRegression.logistic(2).fit(ROWS, List.of(1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0), 3))
        .containsExactly(new float[] {0.50808f, -0.15074f, -0.61375f, 0.04193f}, within(1e-4f));
  }

  /** LogisticRegression(C=0.25) after StandardScaler, with the intercept left free. */
  @Test
  void standardisedWeightsAreInTheFeaturesOwnUnits() {
    LabelledRows rows = new LabelledRows();
    for (int i = 0; i < Points.ROWS.length; i++) {
      float[] row = Points.ROWS[i];
      rows.add(new float[] {row[0], 100 * row[1], row[2] / 100, 7}, i < 3);
    }
    BoostedModel model = StandardizedLogistic.fit(rows, 4);
    assertThat(model.score(rows.features()))
        .containsExactly(
            new float[] {0.63359f, -0.27992f, 0.58851f, -0.93017f, -0.97524f, -0.45663f, -0.71414f},
            within(0.03f));
    assertThat(model.weights()[3]).isZero();
  }

  @Test
  void logisticRegressionRecoversItsWeights() {
    Random random = new Random(1);
    LabelledRows rows = new LabelledRows();
    for (int i = 0; i < 20_000; i++) {
      float[] x = {(float) random.nextGaussian(), 10 * random.nextFloat(), 3};
      rows.add(x, random.nextDouble() < VectorMath.sigmoid(2 * x[0] - 0.3 * x[1] + 1));
    }
    BoostedModel fitted = StandardizedLogistic.fit(rows, 1);
    assertThat(fitted.weights()).containsExactly(new float[] {2, -0.3f, 0}, within(0.06f));
    assertThat(fitted.bias()).isCloseTo(1, within(0.1f));
  }

  /** LogisticRegression, on columns that are scaled to give each weight its own penalty. */
  @Test
  void aChoiceBetweenInputsAndZerosIsLogisticRegression() {
    int[] right = {0, 0, 1, 1, 0, 1, 1};
    ConditionalLogit logit = new ConditionalLogit();
    for (int i = 0; i < right.length; i++) {
      float[] row = Points.ROWS[i];
      logit.add(new double[][] {{row[0], row[1], row[2], 1}, new double[4]}, right[i], 1);
    }
    assertThat(logit.fit())
        .containsExactly(new double[] {-0.624494, -1.006924, -0.767301, 2.833787}, within(1e-5));
  }

  @Test
  void aConditionalLogitGivesEachOptionItsWeightedShare() {
    double[][] options = {{1, 0}, {0, 1}, {0, 0}};
    ConditionalLogit logit = new ConditionalLogit();
    logit.add(options, 0, 6);
    logit.add(options, 1, 3);
    logit.add(options, 2, 1);
    assertThat(logit.fit()).containsExactly(new double[] {Math.log(6), Math.log(3)}, within(1e-4));
  }
}
