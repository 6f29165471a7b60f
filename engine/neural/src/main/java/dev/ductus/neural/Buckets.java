package dev.ductus.neural;

import dev.ductus.neural.tokenizer.Sequence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Groups sequences of like length into batches. */
final class Buckets {
  private Buckets() {}

  /**
   * Returns batches of about {@code tokens} each, longest sequences first, so that the threads
   * finish together. A batch also ends before padding doubles its grid.
   */
  static List<List<Sequence>> plan(List<Sequence> sequences, int tokens, int threads) {
    long total = sequences.stream().mapToLong(Sequence::length).sum();
    long rounds = Math.max(1, (total + (long) tokens * threads - 1) / ((long) tokens * threads));
    double share = (double) total / (rounds * threads);

    List<List<Sequence>> batches = new ArrayList<>();
    List<Sequence> batch = new ArrayList<>();
    long filled = 0;
    for (Sequence next :
        sequences.stream().sorted(Comparator.comparingInt(s -> -s.length())).toList()) {
      long grid = batch.isEmpty() ? 0 : (batch.size() + 1L) * batch.get(0).length();
      if (!batch.isEmpty() && (filled + next.length() / 2.0 > share || grid > 2L * tokens)) {
        batches.add(batch);
        batch = new ArrayList<>();
        filled = 0;
      }
      batch.add(next);
      filled += next.length();
    }
    if (!batch.isEmpty()) {
      batches.add(batch);
    }
    return batches;
  }
}
