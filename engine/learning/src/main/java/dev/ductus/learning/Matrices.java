package dev.ductus.learning;

import java.util.function.IntFunction;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** What the kernel methods need beside EJML. */
final class Matrices {
  private Matrices() {}

  /** Returns the products of {@code size} examples with each other, made exactly symmetric. */
  static DMatrixRMaj gram(IntFunction<float[]> products, int size) {
    DMatrixRMaj gram = new DMatrixRMaj(size, size);
    for (int i = 0; i < size; i++) {
      float[] dots = products.apply(i);
      for (int j = 0; j <= i; j++) {
        gram.set(i, j, dots[j]);
        gram.set(j, i, dots[j]);
      }
    }
    return gram;
  }

  /** Adds {@code ridge} to a matrix of products' diagonal, and inverts it in place. */
  static void invert(DMatrixRMaj products, double ridge) {
    for (int i = 0; i < products.numRows; i++) {
      products.add(i, i, ridge);
    }
    if (products.numRows > 0 && !CommonOps_DDRM.invertSPD(products.copy(), products)) {
      throw new IllegalStateException("A matrix of products is not positive definite");
    }
  }

  static void addRow(double[] sum, double weight, DMatrixRMaj matrix, int row) {
    double[] data = matrix.data;
    int start = row * matrix.numCols;
    for (int i = 0; i < sum.length; i++) {
      sum[i] += weight * data[start + i];
    }
  }
}
