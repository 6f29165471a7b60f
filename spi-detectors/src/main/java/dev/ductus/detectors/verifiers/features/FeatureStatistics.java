package dev.ductus.detectors.verifiers.features;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.ductus.spi.Cancellation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a population uses each feature of a family: what {@link FeatureScaler}s of any size are cut
 * from.
 */
public final class FeatureStatistics {
  private final FeatureFamily family;
  private final int pieces;
  private int size;
  int[] keys = new int[1024];
  private int[] texts = new int[keys.length];
  double[] sums = new double[keys.length];
  double[] squares = new double[keys.length];

  public FeatureStatistics(List<WritingSample> samples, FeatureFamily family) {
    this.family = family;
    pieces = samples.size();
    IntIntHashMap slots = new IntIntHashMap(family.vocabulary * 4);
    for (WritingSample sample : samples) {
      Cancellation.check();
      add(sample.counts(family), 1 / sample.length(family), slots);
    }
    int[] usable = IntStream.range(0, size).filter(this::isUsable).toArray();
    keep(IndirectSort.mergesort(usable, this::commonerFirst));
  }

  /** Takes the statistics of the usable features, commonest first. */
  FeatureStatistics(FeatureFamily family, int pieces, int[] keys, double[] sums, double[] squares) {
    this.family = family;
    this.pieces = pieces;
    this.size = keys.length;
    this.keys = keys;
    this.sums = sums;
    this.squares = squares;
  }

  private void add(FeatureCounts counts, double unit, IntIntHashMap slots) {
    if (size + counts.size() > keys.length) {
      int room = 2 * (size + counts.size());
      keys = Arrays.copyOf(keys, room);
      texts = Arrays.copyOf(texts, room);
      sums = Arrays.copyOf(sums, room);
      squares = Arrays.copyOf(squares, room);
    }
    for (int i = 0; i < counts.size(); i++) {
      int slot = slots.getOrDefault(counts.keys[i], size);
      if (slot == size) {
        slots.put(counts.keys[i], slot);
        keys[size++] = counts.keys[i];
      }
      double rate = counts.values[i] * unit;
      texts[slot]++;
      sums[slot] += rate;
      squares[slot] += rate * rate;
    }
  }

  /** Returns whether several texts have the feature, and its rate varies. */
  private boolean isUsable(int slot) {
    return texts[slot] >= (pieces < 40 ? 2 : 3)
        && squares[slot] * pieces > sums[slot] * sums[slot] * (1 + 1e-9);
  }

  /**
   * Delta is defined on the most frequent words. Elsewhere, the most widespread hold less topic.
   */
  private int commonerFirst(int a, int b) {
    return family == FeatureFamily.WORDS || texts[a] == texts[b]
        ? Double.compare(sums[b], sums[a])
        : texts[b] - texts[a];
  }

  private void keep(int[] slots) {
    size = slots.length;
    keys = Arrays.stream(slots).map(slot -> keys[slot]).toArray();
    texts = Arrays.stream(slots).map(slot -> texts[slot]).toArray();
    sums = Arrays.stream(slots).mapToDouble(slot -> sums[slot]).toArray();
    squares = Arrays.stream(slots).mapToDouble(slot -> squares[slot]).toArray();
  }

  /** Returns the scaler of the commonest features, of which there may be fewer than asked for. */
  public FeatureScaler commonest(int most) {
    double[] means = new double[Math.min(most, size)];
    double[] deviations = new double[means.length];
    for (int i = 0; i < means.length; i++) {
      means[i] = sums[i] / pieces;
      deviations[i] = Math.sqrt(squares[i] / pieces - means[i] * means[i]);
    }
    return new FeatureScaler(family, Arrays.copyOf(keys, means.length), means, deviations);
  }
}
