package dev.ductus.training;

import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Which examples each step sees. An epoch has each example once, in a new order that depends only
 * on the seed, and a batch's examples are of like length. It is not thread-safe.
 */
public final class BatchSampler {
  /** Sorting within pools of this many batches saves most padding, and keeps the order random. */
  private static final int POOL = 32;

  private final int[] lengths;
  private final int size;
  private final long seed;
  private final List<List<Integer>> order = new ArrayList<>();
  private int epoch = -1;

  private BatchSampler(int[] lengths, int size, long seed) {
    this.lengths = lengths;
    this.size = size;
    this.seed = seed;
  }

  /** Returns batches of at most {@code size} over examples with these lengths. */
  public static BatchSampler byLength(int[] lengths, int size, long seed) {
    if (lengths.length == 0 || size < 1) {
      throw new BadInputException("Training needs examples, and a batch size of at least 1");
    }
    return new BatchSampler(lengths.clone(), Math.min(size, lengths.length), seed);
  }

  /** Returns the number of steps in an epoch. */
  public int perEpoch() {
    return (lengths.length + size - 1) / size;
  }

  /** Returns a step's share of a list that has an item for each example. */
  public <T> List<T> of(int step, List<T> examples) {
    if (step / perEpoch() != epoch) {
      shuffle(step / perEpoch());
    }
    return order.get(step % perEpoch()).stream().map(examples::get).toList();
  }

  private void shuffle(int next) {
    epoch = next;
    Random random = new Random(seed * 1_000_003 + epoch);
    List<Integer> all = new ArrayList<>(IntStream.range(0, lengths.length).boxed().toList());
    Collections.shuffle(all, random);
    order.clear();
    for (List<Integer> pool : Lists.partition(all, POOL * size)) {
      List<Integer> sorted =
          pool.stream().sorted(Comparator.comparingInt(i -> lengths[i])).toList();
      order.addAll(Lists.partition(sorted, size));
    }
    Collections.shuffle(order, random);
  }
}
