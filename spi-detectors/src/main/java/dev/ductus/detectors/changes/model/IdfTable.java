package dev.ductus.detectors.changes.model;

import com.google.common.collect.Iterables;
import java.util.BitSet;
import java.util.List;

/**
 * The inverse document frequency of hashed features.
 *
 * @param table for each bucket, the natural logarithm of one over its share of the texts, in halves
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record IdfTable(byte[] table) {
  private static final int BUCKETS = 1 << 19;

  /** Counts in how many of the texts each feature occurs. */
  public static IdfTable of(Iterable<UnitFeatures> texts) {
    return ofSets(Iterables.transform(texts, text -> List.of(text.stems, text.grams, text.turns)));
  }

  /** Counts the same, given each text's sets of features. */
  static IdfTable ofSets(Iterable<List<int[]>> texts) {
    int[] counts = new int[BUCKETS];
    int total = 0;
    for (List<int[]> text : texts) {
      total++;
      for (int[] set : text) {
        for (int feature : set) {
          counts[feature & (BUCKETS - 1)]++;
        }
      }
    }
    byte[] table = new byte[BUCKETS];
    for (int i = 0; i < BUCKETS; i++) {
      table[i] = (byte) Math.max(1, Math.round(2 * Math.log((total + 3.0) / (counts[i] + 3))));
    }
    return new IdfTable(table);
  }

  int of(int feature) {
    return table[feature & (table.length - 1)];
  }

  /** Returns the dot product of two sets, each weighted by rarity. */
  double dot(int[] a, int[] b) {
    long sum = 0;
    for (int i = 0, j = 0; i < a.length && j < b.length; ) {
      if (a[i] == b[j]) {
        long weight = of(a[i]);
        sum += weight * weight;
        i++;
        j++;
      } else if (a[i] < b[j]) {
        i++;
      } else {
        j++;
      }
    }
    return sum;
  }

  /** Returns the cosine of two unions of sets, each weighted by rarity. */
  double cosine(List<int[]> a, List<int[]> b) {
    BitSet first = union(a);
    BitSet second = union(b);
    double scale = Math.sqrt(square(first) * square(second));
    first.and(second);
    return scale == 0 ? 0 : square(first) / scale;
  }

  private BitSet union(List<int[]> sets) {
    BitSet buckets = new BitSet(table.length);
    for (int[] set : sets) {
      for (int feature : set) {
        buckets.set(feature & (table.length - 1));
      }
    }
    return buckets;
  }

  private double square(BitSet buckets) {
    long sum = 0;
    for (int i = buckets.nextSetBit(0); i >= 0; i = buckets.nextSetBit(i + 1)) {
      sum += (long) table[i] * table[i];
    }
    return (double) sum;
  }
}
