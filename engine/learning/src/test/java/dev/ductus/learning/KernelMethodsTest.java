package dev.ductus.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KernelMethodsTest {
  private static final float[][] UNITS = Points.unitRows();
  private static final int[] CLASSES = {0, 3, 5, 7};
  private static final float[] X = Points.unit(2, 1, 2);
  private static final float[] Y = Points.unit(0, 3, 4);

  /** LinearSVC(C=1, intercept_scaling=sqrt(0.1)). Ours stops at a gradient of 0.01. */
  @Test
  void theSvmMatchesScikitLearn() {
    KernelSvm svm = svm(1, 1, 1, -1, -1, -1, -1);
    assertThat(normal(svm))
        .containsExactly(new float[] {0.5028f, -0.0074f, -0.7006f}, within(0.01f));
    assertThat(svm.bias).isCloseTo(0.0598, within(0.01));
    assertThat(svm.norm).isCloseTo(0.8624, within(0.01));
  }

  @Test
  void theSvmLeavesOutAnExampleWithNoLabel() {
    assertThat(normal(svm(1, 1, 1, -1, -1, 0, -1)))
        .containsExactly(new float[] {0.9384f, 0.0031f, -0.5924f}, within(0.01f));
  }

  private static KernelSvm svm(int... labels) {
    return new KernelSvm(i -> Points.products(Points.ROWS[i], Points.ROWS), labels, 1);
  }

  private static float[] normal(KernelSvm svm) {
    float[] normal = new float[3];
    for (int i = 0; i < Points.ROWS.length; i++) {
      VectorMath.addScaled(normal, (float) svm.weights[i], Points.ROWS[i]);
    }
    return normal;
  }

  /**
   * Ridge(alpha=0.1) for each class, with offset and spread from seven fits that each leave one
   * out.
   */
  @Test
  void kernelRidgeMatchesScikitLearn() {
    KernelRidgeRanker ridge = new KernelRidgeRanker(i -> Points.products(UNITS[i], UNITS), CLASSES);
    assertThat(ridge.rank(Points.products(X, UNITS)))
        .containsExactly(new double[] {0.004542, 0.000593, -0.004872}, within(1e-5));
  }

  /** Cosines under the inverse of I + CᵀC, taken in the three dimensions themselves. */
  @Test
  void wccnMatchesTheExplicitInverse() {
    assertCosines(
        CLASSES,
        new BitSet(),
        0.807717,
        0.755231,
        0.877409,
        0.875483,
        0.79356,
        0.839234,
        0.975146,
        0.672488);
  }

  @Test
  void wccnWithoutAClassIsWccnThatNeverSawIt() {
    BitSet second = new BitSet();
    second.set(3, 5);
    assertCosines(
        CLASSES, second, 0.800104, 0.755286, 0.869068, 0.871859, 0.789436, 0.839114, 0.973299,
        0.65288);
  }

  @Test
  void wccnOfClassesOfOneIsThePlainCosine() {
    float[] plain = Points.products(X, UNITS);
    assertCosines(
        IntStream.rangeClosed(0, 7).toArray(),
        new BitSet(),
        11.0 / 15,
        IntStream.range(0, 7).mapToDouble(i -> plain[i]).toArray());
  }

  private static void assertCosines(
      int[] classes, BitSet excluded, double between, double... withExamples) {
    Wccn wccn = new Wccn(i -> Points.products(UNITS[i], UNITS), classes);
    Wccn.Projection x = wccn.project(Points.products(X, UNITS));
    Wccn.Projection y = wccn.project(Points.products(Y, UNITS));
    Wccn.Cosines cosines = wccn.without(excluded);
    assertThat(cosines.between(x, y, VectorMath.dot(X, Y))).isCloseTo(between, within(1e-5));
    assertThat(cosines.withExamples(x)).containsExactly(withExamples, within(1e-5));
  }
}
