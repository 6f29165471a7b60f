package dev.ductus.detectors.changes.model;

import java.util.List;

/**
 * The inverse document frequency of hashed features.
 *
 * @param table for each bucket, the natural logarithm of one over its share of the texts, in halves
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record Rarity(byte[] table) {
  private static final int BUCKETS = 1 << 19;

  /** Counts in how many of the texts each feature occurs. */
  public static Rarity of(Iterable<Reading> texts) {
    int[] counts = new int[BUCKETS];
    int total = 0;
    for (Reading text : texts) {
      total++;
      for (int[] set : List.of(text.stems, text.grams, text.turns)) {
        for (int feature : set) {
          counts[feature & (BUCKETS - 1)]++;
        }
      }
    }
    byte[] table = new byte[BUCKETS];
    for (int i = 0; i < BUCKETS; i++) {
      table[i] = (byte) Math.max(1, Math.round(2 * Math.log((total + 3.0) / (counts[i] + 3))));
    }
    return new Rarity(table);
  }

  private int of(int feature) {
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

  /** Folds a weighted set into a short vector whose dot products are about the set's own. */
  float[] sketch(int[] set, int width) {
    float[] vector = new float[width];
    for (int feature : set) {
      vector[(feature >>> 1) % width] += (feature & 1) == 0 ? of(feature) : -of(feature);
    }
    return vector;
  }
}
