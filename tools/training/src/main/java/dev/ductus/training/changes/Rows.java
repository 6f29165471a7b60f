package dev.ductus.training.changes;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Rows of features with their labels. */
record Rows(List<float[]> features, List<Boolean> labels) {
  Rows() {
    this(new ArrayList<>(), new ArrayList<>());
  }

  void add(List<float[]> moreFeatures, List<Boolean> moreLabels) {
    features.addAll(moreFeatures);
    labels.addAll(moreLabels);
  }

  void add(float[] row, boolean label) {
    features.add(row);
    labels.add(label);
  }

  int size() {
    return labels.size();
  }

  int width() {
    return features.get(0).length;
  }

  Rows where(IntPredicate keep) {
    Rows kept = new Rows();
    for (int i = 0; i < size(); i++) {
      if (keep.test(i)) {
        kept.add(features.get(i), labels.get(i));
      }
    }
    return kept;
  }
}
