package dev.ductus.detectors.verifiers.features;

import com.carrotsearch.hppc.IntIntHashMap;

/** A family's commonest features in a population, with the mean and spread of each one's rate. */
public final class FeatureScaler {
  public final FeatureFamily family;
  public final int[] keys;
  public final double[] means;
  public final double[] deviations;
  private final IntIntHashMap indices;

  FeatureScaler(FeatureFamily family, int[] keys, double[] means, double[] deviations) {
    this.family = family;
    this.keys = keys;
    this.means = means;
    this.deviations = deviations;
    indices = new IntIntHashMap(keys.length * 2);
    for (int i = 0; i < keys.length; i++) {
      indices.put(keys[i], i);
    }
  }

  public int size() {
    return keys.length;
  }

  /** Returns a feature's index, or -1. */
  public int indexOf(int key) {
    return indices.getOrDefault(key, -1);
  }

  /** Returns the sample's count of each feature. */
  public int[] counts(WritingSample sample) {
    int[] dense = new int[size()];
    FeatureCounts counts = sample.counts(family);
    for (int i = 0; i < counts.size(); i++) {
      int index = indexOf(counts.keys[i]);
      if (index >= 0) {
        dense[index] = counts.values[i];
      }
    }
    return dense;
  }

  /** Returns how many standard deviations each of the sample's rates lies from the mean. */
  public float[] standardise(WritingSample sample) {
    int[] counts = counts(sample);
    double length = sample.length(family);
    float[] scores = new float[size()];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = (float) ((counts[i] / length - means[i]) / deviations[i]);
    }
    return scores;
  }
}
