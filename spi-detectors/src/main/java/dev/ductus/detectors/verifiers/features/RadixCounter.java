package dev.ductus.detectors.verifiers.features;

import java.util.Arrays;

/**
 * Counts keys by sorting them. Most n-grams of a text occur once, and {@link FeatureCounts} must be
 * sorted anyway, so a radix sort is several times as fast as a hash table.
 */
final class RadixCounter implements FeatureFamily.Sink {
  /** Bounds the memory that a long text takes. */
  private static final int MOST_PENDING = 1 << 20;

  private static final int DIGITS = 1 << Byte.SIZE;

  private int[] pending = new int[1024];
  private int size;
  private FeatureCounts counted = FeatureCounts.EMPTY;

  @Override
  public void accept(int key, int start, int end) {
    if (size == MOST_PENDING) {
      counts();
    } else if (size == pending.length) {
      pending = Arrays.copyOf(pending, size * 4);
    }
    pending[size++] = key;
  }

  /** Returns the counts of all keys so far. */
  FeatureCounts counts() {
    int[] spare = new int[size];
    distribute(pending, spare, 0);
    distribute(spare, pending, 1);
    distribute(pending, spare, 2);
    distribute(spare, pending, 3);
    int distinct = 0;
    for (int i = 0; i < size; i++) {
      if (distinct == 0 || pending[i] != pending[distinct - 1]) {
        pending[distinct] = pending[i];
        spare[distinct++] = 0;
      }
      spare[distinct - 1]++;
    }
    size = 0;
    counted =
        new FeatureCounts(Arrays.copyOf(pending, distinct), Arrays.copyOf(spare, distinct))
            .plus(counted);
    return counted;
  }

  /** Sorts stably by one byte. */
  private void distribute(int[] from, int[] to, int place) {
    int[] next = new int[DIGITS + 1];
    for (int i = 0; i < size; i++) {
      next[digit(from[i], place) + 1]++;
    }
    for (int digit = 0; digit < DIGITS; digit++) {
      next[digit + 1] += next[digit];
    }
    for (int i = 0; i < size; i++) {
      to[next[digit(from[i], place)]++] = from[i];
    }
  }

  /** The sign is flipped so that negative keys come first. */
  private static int digit(int key, int place) {
    return ((key ^ Integer.MIN_VALUE) >>> (place * Byte.SIZE)) & (DIGITS - 1);
  }
}
