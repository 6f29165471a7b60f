package dev.ductus.learning;

import java.util.List;

/**
 * A score's ordinary values, for texts of each of several lengths.
 *
 * @param words the lengths, ascending; there is at least one
 */
public record LengthTails(List<Integer> words, List<LogisticTail> tails) {
  /** Returns the tail for a length: between its neighbours', or else the nearest one's. */
  public LogisticTail at(int length) {
    int above = 0;
    while (above < words.size() - 1 && words.get(above) < length) {
      above++;
    }
    LogisticTail high = tails.get(above);
    if (above == 0 || length >= words.get(above)) {
      return high;
    }
    LogisticTail low = tails.get(above - 1);
    double shorter = words.get(above - 1);
    double along = Math.log(length / shorter) / Math.log(words.get(above) / shorter);
    return new LogisticTail(
        low.location() + along * (high.location() - low.location()),
        low.scale() + along * (high.scale() - low.scale()));
  }
}
