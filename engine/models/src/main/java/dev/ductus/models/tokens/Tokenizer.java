package dev.ductus.models.tokens;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * A model's tokenizer. It never truncates, and text that looks like a marker, such as {@code
 * <mask>}, stays text. It is immutable and thread-safe.
 *
 * <pre>{@code
 * Sequence pair = tokenizer.pair(tokenizer.encode(a).tail(40), tokenizer.encode(b).head(40));
 * List<Sequence> windows = tokenizer.windows(tokenizer.encode(essay), 256);
 * }</pre>
 */
public interface Tokenizer {
  /** Returns all of a text's tokens, without markers. An empty text has none. */
  Tokens encode(String text);

  /** Puts the markers around one text. */
  Sequence single(Tokens text);

  /** Puts the markers around two texts. */
  Sequence pair(Tokens first, Tokens second);

  /** Returns how many markers {@link #single} adds. */
  int singleMarkers();

  /** Returns how many markers {@link #pair} adds. */
  int pairMarkers();

  /** Returns the id that hides a word from a masked-word head, if there is one. */
  OptionalInt mask();

  /** Returns one more than the highest id. */
  int size();

  /** Returns an id's text, with a space in front if it opens a word. An unused id has none. */
  String spell(int id);

  /**
   * Returns the text of a run of ids, without markers and unused ids. Bytes that make no whole
   * character read as U+FFFD.
   */
  String decode(int[] ids);

  /** Returns one or more sequences of at most {@code maxLength} that hold each token once. */
  default List<Sequence> windows(Tokens text, int maxLength) {
    return text.split(maxLength - singleMarkers()).stream().map(this::single).toList();
  }

  /**
   * Returns one or more pairs of at most {@code maxLength} that hold each token once. Two texts
   * that do not fit together are cut into as many equal parts, and the parts are paired in order.
   */
  default List<Sequence> windows(Tokens first, Tokens second, int maxLength) {
    int room = maxLength - pairMarkers();
    if (room < 2) {
      throw new IllegalArgumentException("A window must hold a token of each text: " + maxLength);
    }
    int count = Math.max(1, (first.size() + second.size()) / room);
    while ((first.size() + count - 1) / count + (second.size() + count - 1) / count > room) {
      count++;
    }
    List<Sequence> windows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      windows.add(pair(part(first, i, count), part(second, i, count)));
    }
    return windows;
  }

  private static Tokens part(Tokens text, int index, int count) {
    long size = text.size();
    return text.slice((int) (size * index / count), (int) (size * (index + 1) / count));
  }
}
