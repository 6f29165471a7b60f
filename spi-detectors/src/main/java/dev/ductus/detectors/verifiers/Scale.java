package dev.ductus.detectors.verifiers;

import com.carrotsearch.hppc.IntIntHashMap;

/** A view's commonest features in a population, with the mean and spread of each one's rate. */
final class Scale {
  final View view;
  final int[] keys;
  final double[] means;
  final double[] deviations;
  private final IntIntHashMap indices;

  Scale(View view, int[] keys, double[] means, double[] deviations) {
    this.view = view;
    this.keys = keys;
    this.means = means;
    this.deviations = deviations;
    indices = new IntIntHashMap(keys.length * 2);
    for (int i = 0; i < keys.length; i++) {
      indices.put(keys[i], i);
    }
  }

  int size() {
    return keys.length;
  }

  /** Returns a feature's index, or -1. */
  int indexOf(int key) {
    return indices.getOrDefault(key, -1);
  }

  /** Returns the sample's count of each feature. */
  int[] counts(Sample sample) {
    int[] dense = new int[size()];
    Counts counts = sample.counts(view);
    for (int i = 0; i < counts.size(); i++) {
      int index = indexOf(counts.keys[i]);
      if (index >= 0) {
        dense[index] = counts.values[i];
      }
    }
    return dense;
  }

  /** Returns how many standard deviations each of the sample's rates lies from the mean. */
  float[] standardise(Sample sample) {
    int[] counts = counts(sample);
    double length = sample.length(view);
    float[] scores = new float[size()];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = (float) ((counts[i] / length - means[i]) / deviations[i]);
    }
    return scores;
  }
}
