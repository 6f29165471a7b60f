package dev.ductus.learning;

import static dev.ductus.learning.VectorMath.dot;

import dev.ductus.spi.Cancellation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * The largest eigenvalues of a symmetric matrix, by Lanczos's method. It takes a fixed number of
 * products with the matrix, where a full decomposition would take cubic time.
 */
public final class LanczosEigen {
  private static final int MOST_STEPS = 80;

  /** An eigenvalue and its unit vector, whose largest coordinate is positive. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Pair(double value, double[] vector) {}

  private LanczosEigen() {}

  /** Returns up to {@code count} pairs, largest first, of the matrix that {@code times} applies. */
  public static List<Pair> largest(int count, int size, UnaryOperator<double[]> times) {
    int steps = Math.min(size, MOST_STEPS);
    Random random = new Random(0);
    double[][] basis = new double[steps][];
    DMatrixRMaj projected = new DMatrixRMaj(steps, steps);
    double[] next = new double[size];
    for (int i = 0; i < steps; i++) {
      Cancellation.check();
      while (!orthonormalise(next, basis, i)) {
        next = random.doubles(size, -1, 1).toArray();
      }
      basis[i] = next;
      next = times.apply(next);
      for (int j = 0; j <= i; j++) {
        projected.set(i, j, dot(next, basis[j]));
        projected.set(j, i, projected.get(i, j));
      }
    }
    EigenDecomposition_F64<DMatrixRMaj> small = DecompositionFactory_DDRM.eig(steps, true, true);
    if (!small.decompose(projected)) {
      throw new IllegalStateException("A symmetric matrix could not be decomposed");
    }
    return IntStream.range(0, steps)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -small.getEigenvalue(i).real))
        .limit(count)
        .map(i -> new Pair(small.getEigenvalue(i).real, expand(small.getEigenVector(i), basis)))
        .toList();
  }

  /** Returns false if the vector lies in the span of the basis so far. */
  private static boolean orthonormalise(double[] vector, double[][] basis, int filled) {
    double before = Math.sqrt(dot(vector, vector));
    // A second pass takes out what rounding left of the first.
    for (int step = 0; step < 2 * filled; step++) {
      double[] axis = basis[step % filled];
      double along = dot(vector, axis);
      Arrays.setAll(vector, k -> vector[k] - along * axis[k]);
    }
    double length = Math.sqrt(dot(vector, vector));
    Arrays.setAll(vector, k -> vector[k] / length);
    return length > 1e-9 * before;
  }

  private static double[] expand(DMatrixRMaj weights, double[][] basis) {
    double[] vector = new double[basis[0].length];
    for (int i = 0; i < basis.length; i++) {
      for (int k = 0; k < vector.length; k++) {
        vector[k] += weights.get(i) * basis[i][k];
      }
    }
    var range = Arrays.stream(vector).summaryStatistics();
    return range.getMax() >= -range.getMin()
        ? vector
        : Arrays.stream(vector).map(x -> -x).toArray();
  }
}
