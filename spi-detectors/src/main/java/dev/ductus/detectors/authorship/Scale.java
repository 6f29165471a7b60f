package dev.ductus.detectors.authorship;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import dev.ductus.spi.Cancellation;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A view's commonest features in a population, with the mean and spread of each one's rate. */
final class Scale {
  final View view;
  final int[] keys;
  final double[] means;
  final double[] deviations;
  private final IntIntHashMap indices;

  Scale(List<Sample> pieces, View view, int size) {
    this.view = view;
    IntIntHashMap slots = new IntIntHashMap();
    IntArrayList seen = new IntArrayList();
    IntArrayList texts = new IntArrayList();
    DoubleArrayList sums = new DoubleArrayList();
    DoubleArrayList squares = new DoubleArrayList();
    for (Sample piece : pieces) {
      Cancellation.check();
      Counts counts = piece.counts(view);
      double length = piece.length(view);
      for (int i = 0; i < counts.size(); i++) {
        int slot = slots.getOrDefault(counts.keys[i], seen.size());
        if (slot == seen.size()) {
          slots.put(counts.keys[i], slot);
          seen.add(counts.keys[i]);
          texts.add(0);
          sums.add(0);
          squares.add(0);
        }
        double rate = counts.values[i] / length;
        texts.buffer[slot]++;
        sums.buffer[slot] += rate;
        squares.buffer[slot] += rate * rate;
      }
    }
    int n = pieces.size();
    int fewestTexts = n < 40 ? 2 : 3;
    // Delta is defined on the most frequent words. Elsewhere, the most widespread hold less topic.
    Comparator<Integer> rarer =
        Comparator.<Integer>comparingInt(slot -> view == View.WORDS ? 0 : texts.get(slot))
            .thenComparingDouble(sums::get);
    int[] kept =
        IntStream.range(0, seen.size())
            .filter(slot -> texts.get(slot) >= fewestTexts)
            .filter(slot -> squares.get(slot) * n > sums.get(slot) * sums.get(slot) * (1 + 1e-9))
            .boxed()
            .sorted(rarer.reversed())
            .limit(size)
            .mapToInt(Integer::intValue)
            .toArray();
    keys = new int[kept.length];
    means = new double[kept.length];
    deviations = new double[kept.length];
    indices = new IntIntHashMap(kept.length * 2);
    for (int i = 0; i < kept.length; i++) {
      keys[i] = seen.get(kept[i]);
      means[i] = sums.get(kept[i]) / n;
      deviations[i] = Math.sqrt(squares.get(kept[i]) / n - means[i] * means[i]);
      indices.put(keys[i], i);
    }
  }

  int size() {
    return keys.length;
  }

  /** Returns a feature's index, or -1. */
  int indexOf(int key) {
    return indices.getOrDefault(key, -1);
  }

  /** Returns the sample's count of each feature. */
  int[] counts(Sample sample) {
    int[] dense = new int[size()];
    Counts counts = sample.counts(view);
    for (int i = 0; i < counts.size(); i++) {
      int index = indexOf(counts.keys[i]);
      if (index >= 0) {
        dense[index] = counts.values[i];
      }
    }
    return dense;
  }

  /** Returns how many standard deviations each of the sample's rates lies from the mean. */
  float[] standardise(Sample sample) {
    int[] counts = counts(sample);
    double length = sample.length(view);
    float[] scores = new float[size()];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = (float) ((counts[i] / length - means[i]) / deviations[i]);
    }
    return scores;
  }
}
