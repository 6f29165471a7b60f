package dev.ductus.learning;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Rows of features with their labels. */
public record LabelledRows(List<float[]> features, List<Boolean> labels) {
  /** Creates an empty table. */
  public LabelledRows() {
    this(new ArrayList<>(), new ArrayList<>());
  }

  /** Adds rows. */
  public void add(List<float[]> moreFeatures, List<Boolean> moreLabels) {
    features.addAll(moreFeatures);
    labels.addAll(moreLabels);
  }

  /** Adds a row. */
  public void add(float[] row, boolean label) {
    features.add(row);
    labels.add(label);
  }

  /** Returns the number of rows. */
  public int size() {
    return labels.size();
  }

  /** Returns the number of features. */
  public int width() {
    return features.get(0).length;
  }

  /** Returns the rows whose positions pass a test. */
  public LabelledRows where(IntPredicate keep) {
    LabelledRows kept = new LabelledRows();
    for (int i = 0; i < size(); i++) {
      if (keep.test(i)) {
        kept.add(features.get(i), labels.get(i));
      }
    }
    return kept;
  }
}
