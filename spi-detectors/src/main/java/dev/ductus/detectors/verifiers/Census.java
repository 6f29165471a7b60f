package dev.ductus.detectors.verifiers;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.ductus.spi.Cancellation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** How a population uses each feature of a view: what {@link Scale}s of any size are cut from. */
final class Census {
  private final View view;
  private final int pieces;
  private int size;
  private int[] keys = new int[1024];
  private int[] texts = new int[keys.length];
  private double[] sums = new double[keys.length];
  private double[] squares = new double[keys.length];

  Census(List<Sample> samples, View view) {
    this.view = view;
    pieces = samples.size();
    IntIntHashMap slots = new IntIntHashMap(view.vocabulary * 4);
    for (Sample sample : samples) {
      Cancellation.check();
      add(sample.counts(view), 1 / sample.length(view), slots);
    }
    int[] usable = IntStream.range(0, size).filter(this::isUsable).toArray();
    keep(IndirectSort.mergesort(usable, this::commonerFirst));
  }

  private void add(Counts counts, double unit, IntIntHashMap slots) {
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
    return view == View.WORDS || texts[a] == texts[b]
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

  /** Returns the scale of the commonest features, of which there may be fewer than asked for. */
  Scale commonest(int most) {
    double[] means = new double[Math.min(most, size)];
    double[] deviations = new double[means.length];
    for (int i = 0; i < means.length; i++) {
      means[i] = sums[i] / pieces;
      deviations[i] = Math.sqrt(squares[i] / pieces - means[i] * means[i]);
    }
    return new Scale(view, Arrays.copyOf(keys, means.length), means, deviations);
  }
}
