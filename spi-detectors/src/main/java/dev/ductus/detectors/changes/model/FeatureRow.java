package dev.ductus.detectors.changes.model;

import java.util.Arrays;

/** A row of features, being written. */
final class FeatureRow {
  private float[] values = new float[64];
  private int size;

  FeatureRow add(double value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = (float) value;
    return this;
  }

  FeatureRow add(boolean value) {
    return add(value ? 1 : 0);
  }

  FeatureRow addAll(float[] more) {
    for (float value : more) {
      add(value);
    }
    return this;
  }

  /** Adds the values from {@code reach} before {@code at} to as far after, or 0 beyond the ends. */
  FeatureRow addAround(float[] series, int at, int reach) {
    for (int i = at - reach; i <= at + reach; i++) {
      add(i >= 0 && i < series.length ? series[i] : 0);
    }
    return this;
  }

  float[] toArray() {
    return Arrays.copyOf(values, size);
  }
}
