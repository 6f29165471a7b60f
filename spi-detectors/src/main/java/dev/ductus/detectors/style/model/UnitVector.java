package dev.ductus.detectors.style.model;

/** A vector brought to unit length, and the way back for a loss's slope. */
final class UnitVector {
  final float[] unit;
  final float length;

  /** Scales {@code values} in place. All zeros stay as they are. */
  UnitVector(float[] values) {
    unit = values;
    length = (float) Math.sqrt(along(values, 0) + 1e-12);
    for (int i = 0; i < values.length; i++) {
      values[i] /= length;
    }
  }

  /** Returns the dot product with the values that start at {@code from}. */
  float along(float[] values, int from) {
    float sum = 0;
    for (int i = 0; i < unit.length; i++) {
      sum += unit[i] * values[from + i];
    }
    return sum;
  }

  /**
   * Returns a loss's slope in the original vector, given from {@code from} on its slope in {@code
   * scale} times the unit vector.
   */
  float[] backward(float[] slope, int from, float scale) {
    float along = along(slope, from);
    float[] before = new float[unit.length];
    for (int i = 0; i < before.length; i++) {
      before[i] = scale * (slope[from + i] - along * unit[i]) / length;
    }
    return before;
  }
}
