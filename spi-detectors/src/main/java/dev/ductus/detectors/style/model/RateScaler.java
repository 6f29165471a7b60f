package dev.ductus.detectors.style.model;

import java.util.Collection;

/** Centres features and brings them to a common spread. */
public final class RateScaler {
  final float[] mean;
  final float[] scale;

  RateScaler(float[] mean, float[] scale) {
    this.mean = mean;
    this.scale = scale;
  }

  /**
   * Fits one or more rows of equal length.
   *
   * @param floor is added to each standard deviation, so that a rare feature does not explode
   */
  public static RateScaler fit(Collection<float[]> rows, double floor) {
    int size = rows.iterator().next().length;
    double[] sums = new double[size];
    double[] squares = new double[size];
    for (float[] row : rows) {
      for (int i = 0; i < size; i++) {
        sums[i] += row[i];
        squares[i] += (double) row[i] * row[i];
      }
    }
    RateScaler scaler = new RateScaler(new float[size], new float[size]);
    for (int i = 0; i < size; i++) {
      double mean = sums[i] / rows.size();
      double deviation = Math.sqrt(Math.max(0, squares[i] / rows.size() - mean * mean));
      scaler.mean[i] = (float) mean;
      scaler.scale[i] = (float) (1 / (deviation + floor));
    }
    return scaler;
  }

  /** Returns a scaled copy of a row. */
  public float[] apply(float[] row) {
    float[] scaled = new float[row.length];
    for (int i = 0; i < row.length; i++) {
      scaled[i] = (row[i] - mean[i]) * scale[i];
    }
    return scaled;
  }
}
