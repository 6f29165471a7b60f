package dev.ductus.detectors.verifiers;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.cursors.IntIntCursor;
import dev.ductus.spi.Cancellation;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** How often each feature occurs, sorted by key. No count is zero. */
final class Counts {
  static final Counts EMPTY = new Counts(new int[0], new int[0]);

  final int[] keys;
  final int[] values;

  Counts(int[] keys, int[] values) {
    this.keys = keys;
    this.values = values;
  }

  static Counts of(View view, List<Tokens> texts) {
    Tally tally = new Tally();
    for (Tokens text : texts) {
      Cancellation.check();
      view.scan(text, tally);
    }
    return tally.counts();
  }

  static Counts of(IntIntHashMap counts) {
    long[] entries = new long[counts.size()];
    int size = 0;
    for (IntIntCursor entry : counts) {
      if (entry.value != 0) {
        entries[size++] = ((long) entry.key << 32) | Integer.toUnsignedLong(entry.value);
      }
    }
    Arrays.sort(entries, 0, size);
    int[] keys = new int[size];
    int[] values = new int[size];
    for (int i = 0; i < size; i++) {
      keys[i] = (int) (entries[i] >> 32);
      values[i] = (int) entries[i];
    }
    return new Counts(keys, values);
  }

  int size() {
    return keys.length;
  }

  int get(int key) {
    int at = Arrays.binarySearch(keys, key);
    return at < 0 ? 0 : values[at];
  }

  Counts plus(Counts other) {
    return merge(other, 1);
  }

  Counts minus(Counts other) {
    return merge(other, -1);
  }

  private Counts merge(Counts other, int sign) {
    if (other.size() == 0) {
      return this;
    }
    int[] mergedKeys = new int[size() + other.size()];
    int[] sums = new int[mergedKeys.length];
    int size = 0;
    for (int i = 0, j = 0; i < size() || j < other.size(); ) {
      boolean mine = j == other.size() || (i < size() && keys[i] <= other.keys[j]);
      int key = mine ? keys[i] : other.keys[j];
      int sum = mine ? values[i++] : 0;
      if (j < other.size() && other.keys[j] == key) {
        sum += sign * other.values[j++];
      }
      if (sum != 0) {
        mergedKeys[size] = key;
        sums[size++] = sum;
      }
    }
    return new Counts(Arrays.copyOf(mergedKeys, size), Arrays.copyOf(sums, size));
  }

  /** Keeps each occurrence with the given chance, as if the text had been that much shorter. */
  Counts thin(double chance, SplittableRandom random) {
    int[] keptKeys = new int[size()];
    int[] kept = new int[size()];
    int size = 0;
    for (int i = 0; i < size(); i++) {
      for (int n = 0; n < values[i]; n++) {
        kept[size] += random.nextDouble() < chance ? 1 : 0;
      }
      if (kept[size] > 0) {
        keptKeys[size++] = keys[i];
      }
    }
    return new Counts(Arrays.copyOf(keptKeys, size), Arrays.copyOf(kept, size));
  }
}
