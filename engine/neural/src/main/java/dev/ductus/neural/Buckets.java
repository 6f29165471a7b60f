package dev.ductus.neural;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/** Groups sequences of like length into batches. */
final class Buckets {
  private Buckets() {}

  /**
   * Returns batches of about {@code tokens} each, longest sequences first, so that the threads
   * finish together. A batch also ends before padding doubles its grid.
   */
  static <T> List<List<T>> plan(
      List<T> sequences, ToIntFunction<T> length, int tokens, int threads) {
    long total = sequences.stream().mapToLong(length::applyAsInt).sum();
    long rounds = Math.max(1, (total + (long) tokens * threads - 1) / ((long) tokens * threads));
    double share = (double) total / (rounds * threads);

    List<List<T>> batches = new ArrayList<>();
    List<T> batch = new ArrayList<>();
    long filled = 0;
    for (T next :
        sequences.stream().sorted(Comparator.comparingInt(s -> -length.applyAsInt(s))).toList()) {
      long grid = batch.isEmpty() ? 0 : (batch.size() + 1L) * length.applyAsInt(batch.get(0));
      if (!batch.isEmpty()
          && (filled + length.applyAsInt(next) / 2.0 > share || grid > 2L * tokens)) {
        batches.add(batch);
        batch = new ArrayList<>();
        filled = 0;
      }
      batch.add(next);
      filled += length.applyAsInt(next);
    }
    if (!batch.isEmpty()) {
      batches.add(batch);
    }
    return batches;
  }
}
