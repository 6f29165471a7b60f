package dev.ductus.learning;

import java.util.Arrays;

/** Seven points, for which the tests' expected values come from scikit-learn 1.9 and NumPy. */
final class Points {
  static final float[][] ROWS = {
    {2, 1, 0}, {1, 2, 1}, {3, 0, 1}, {0, 1, 2}, {1, 0, 3}, {2, 2, 2}, {0, 3, 1}
  };

  private Points() {}

  static float[] unit(float... vector) {
    float[] unit = vector.clone();
    VectorMath.normalise(unit);
    return unit;
  }

  static float[][] unitRows() {
    return Arrays.stream(ROWS).map(Points::unit).toArray(float[][]::new);
  }

  static float[] products(float[] vector, float[][] rows) {
    float[] products = new float[rows.length];
    for (int i = 0; i < rows.length; i++) {
      products[i] = (float) VectorMath.dot(vector, rows[i]);
    }
    return products;
  }
}
