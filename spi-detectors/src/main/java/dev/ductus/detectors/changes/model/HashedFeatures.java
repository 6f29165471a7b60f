package dev.ductus.detectors.changes.model;

import java.util.Arrays;

/** Hashed features. Models store weights by these values, so they must never change. */
final class HashedFeatures {
  private int[] values = new int[64];
  private int size;

  /** Combines two hashes, in order. */
  static int mix(int a, int b) {
    long h = (((long) a << 32) | (b & 0xFFFFFFFFL)) * 0x9E3779B97F4A7C15L;
    h = (h ^ (h >>> 32)) * 0xD6E8FEB86659FD93L;
    return (int) (h ^ (h >>> 32));
  }

  static int of(String text, int from, int to) {
    int hash = 0;
    for (int i = from; i < to; i++) {
      hash = 131 * hash + text.charAt(i);
    }
    return mix(hash, to - from);
  }

  void add(int hash) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = hash;
  }

  int[] toArray() {
    return Arrays.copyOf(values, size);
  }

  /** Returns the distinct values in ascending order. */
  int[] toSet() {
    int[] sorted = toArray();
    Arrays.sort(sorted);
    int distinct = 0;
    for (int value : sorted) {
      if (distinct == 0 || sorted[distinct - 1] != value) {
        sorted[distinct++] = value;
      }
    }
    return Arrays.copyOf(sorted, distinct);
  }
}
