package dev.ductus.detectors.changes.model;

import java.util.List;

/**
 * A linear model over the hashed wording of two neighbours: what both have, what only one has, and
 * how each opens and closes. Each sort of feature is summed apart, for the trees to weigh.
 *
 * @param weights a weight for each bucket, in multiples of {@code step}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record HashedWordingModel(byte[] weights, float step) {
  /** The number of buckets. */
  public static final int BUCKETS = 1 << 20;

  /** The number of sorts of feature. */
  public static final int SORTS = 5;

  /** Returns the buckets of a boundary's features, by sort. */
  public static int[][] features(UnitFeatures before, UnitFeatures after, Granularity unit) {
    int salt = unit == Granularity.PARAGRAPH ? 100 : 200;
    HashedFeatures both = new HashedFeatures();
    HashedFeatures one = new HashedFeatures();
    compare(before.vocabulary, after.vocabulary, 1, both, one);
    compare(before.turns, after.turns, 3, both, one);
    HashedFeatures closing = side(before, 10, salt);
    HashedFeatures opening = side(after, 20, salt);
    HashedFeatures joints = new HashedFeatures();
    for (int a : List.of(0, -1)) {
      for (int b : List.of(0, -1)) {
        int joint = HashedFeatures.mix(token(before.frames, a), token(after.frames, b));
        joints.add(HashedFeatures.mix(joint, salt + 2 * a + b));
      }
    }
    int[][] sorts = {
      both.toArray(), one.toArray(), closing.toArray(), opening.toArray(), joints.toArray()
    };
    for (int[] sort : sorts) {
      for (int i = 0; i < sort.length; i++) {
        sort[i] &= BUCKETS - 1;
      }
    }
    return sorts;
  }

  /** Returns what each feature of a sort with so many counts for. */
  public static float value(int count) {
    return (float) Math.pow(count + 4, -0.35);
  }

  private static void compare(int[] a, int[] b, int salt, HashedFeatures both, HashedFeatures one) {
    for (int i = 0, j = 0; i < a.length || j < b.length; ) {
      if (i < a.length && j < b.length && a[i] == b[j]) {
        both.add(HashedFeatures.mix(a[i++], salt));
        j++;
      } else if (j == b.length || (i < a.length && a[i] < b[j])) {
        one.add(HashedFeatures.mix(a[i++], salt + 1));
      } else {
        one.add(HashedFeatures.mix(b[j++], salt + 1));
      }
    }
  }

  private static HashedFeatures side(UnitFeatures text, int side, int unit) {
    HashedFeatures features = new HashedFeatures();
    for (int word : text.vocabulary) {
      features.add(HashedFeatures.mix(word, side + unit));
    }
    for (int[] sequence : List.of(text.tokens, text.frames)) {
      int head = ++side;
      int tail = ++side;
      for (int i = 0; i < 3; i++) {
        head = HashedFeatures.mix(head, token(sequence, i));
        tail = HashedFeatures.mix(tail, token(sequence, -1 - i));
        // Once for both units, which share how a comment starts, and once for this unit alone.
        features.add(head);
        features.add(tail);
        features.add(HashedFeatures.mix(head, unit));
        features.add(HashedFeatures.mix(tail, unit));
      }
    }
    return features;
  }

  /** Returns a token counted from the start or, if the index is negative, from the end. */
  private static int token(int[] sequence, int index) {
    int at = index < 0 ? sequence.length + index : index;
    return at >= 0 && at < sequence.length ? sequence[at] : 0;
  }

  /** Returns the log odds that each sort of a boundary's features contributes. */
  float[] score(int[][] features) {
    float[] parts = new float[SORTS];
    for (int sort = 0; sort < SORTS; sort++) {
      int sum = 0;
      for (int bucket : features[sort]) {
        sum += weights[bucket];
      }
      parts[sort] = sum * step * value(features[sort].length);
    }
    return parts;
  }
}
