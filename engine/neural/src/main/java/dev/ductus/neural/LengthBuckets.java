package dev.ductus.neural;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Groups sequences into batches, so that a sequence's result does not depend on its company.
 *
 * <p>Kernels add in an order that follows the length of what they add, so even masked padding moves
 * the last bits of attention and pooling, and int8 can then round a whole step the other way. Each
 * sequence is therefore padded by its own length alone, and shares a batch only with those that are
 * padded alike.
 */
final class LengthBuckets {
  private LengthBuckets() {}

  /** Returns the length that a sequence is padded to: 8, or a multiple of 16. */
  static int padded(int length) {
    return length <= 8 ? 8 : (length + 15) / 16 * 16;
  }

  /**
   * Returns batches of one padded length and at most about {@code tokens} each, longest sequences
   * first, so that the threads finish together.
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
      int size = length.applyAsInt(next);
      if (!batch.isEmpty()
          && (filled + size / 2.0 > share
              || padded(size) != padded(length.applyAsInt(batch.get(0))))) {
        batches.add(batch);
        batch = new ArrayList<>();
        filled = 0;
      }
      batch.add(next);
      filled += size;
    }
    if (!batch.isEmpty()) {
      batches.add(batch);
    }
    return batches;
  }
}
