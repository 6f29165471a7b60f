package dev.ductus.detectors.verifiers.features;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.ductus.spi.Cancellation;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** How often each feature occurs, sorted by key. No count is zero. */
public final class FeatureCounts {
  public static final FeatureCounts EMPTY = new FeatureCounts(new int[0], new int[0]);

  public final int[] keys;
  public final int[] values;

  public FeatureCounts(int[] keys, int[] values) {
    this.keys = keys;
    this.values = values;
  }

  static FeatureCounts of(FeatureFamily family, List<TokenizedText> texts) {
    RadixCounter tally = new RadixCounter();
    for (TokenizedText text : texts) {
      Cancellation.check();
      family.scan(text, tally);
    }
    return tally.counts();
  }

  public static FeatureCounts of(IntIntHashMap counts) {
    int[] keys =
        Arrays.stream(counts.keys().toArray())
            .filter(key -> counts.get(key) != 0)
            .sorted()
            .toArray();
    return new FeatureCounts(keys, Arrays.stream(keys).map(counts::get).toArray());
  }

  public int size() {
    return keys.length;
  }

  public int get(int key) {
    int at = Arrays.binarySearch(keys, key);
    return at < 0 ? 0 : values[at];
  }

  public FeatureCounts plus(FeatureCounts other) {
    return merge(other, 1);
  }

  FeatureCounts minus(FeatureCounts other) {
    return merge(other, -1);
  }

  private FeatureCounts merge(FeatureCounts other, int sign) {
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
    return new FeatureCounts(Arrays.copyOf(mergedKeys, size), Arrays.copyOf(sums, size));
  }

  /** Keeps each occurrence with the given chance, as if the text had been that much shorter. */
  public FeatureCounts thin(double chance, SplittableRandom random) {
    return keep(i -> random, 0, chance);
  }

  /**
   * Gives each occurrence a random place between 0 and 1, and keeps those in a range. A feature's
   * places do not depend on the other features, so a small edit makes a small change.
   */
  FeatureCounts slice(double from, double to, long seed) {
    return keep(i -> new SplittableRandom((seed << 32) ^ keys[i]), from, to);
  }

  private FeatureCounts keep(IntFunction<SplittableRandom> places, double from, double to) {
    int[] keptKeys = new int[size()];
    int[] kept = new int[size()];
    int size = 0;
    for (int i = 0; i < size(); i++) {
      SplittableRandom random = places.apply(i);
      for (int n = 0; n < values[i]; n++) {
        double place = random.nextDouble();
        kept[size] += place >= from && place < to ? 1 : 0;
      }
      if (kept[size] > 0) {
        keptKeys[size++] = keys[i];
      }
    }
    return new FeatureCounts(Arrays.copyOf(keptKeys, size), Arrays.copyOf(kept, size));
  }
}
