package dev.ductus.models.tokens;

import dev.ductus.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/** A text's tokens, without markers, and where each came from. It is immutable. */
public final class Tokens {
  private final int[] ids;
  private final int[] starts;
  private final int[] ends;
  private final BitSet wordStarts;

  private Tokens(int[] ids, int[] starts, int[] ends, BitSet wordStarts) {
    this.ids = ids;
    this.starts = starts;
    this.ends = ends;
    this.wordStarts = wordStarts;
  }

  /** Returns the number of tokens. */
  public int size() {
    return ids.length;
  }

  /** Returns one token's id. */
  public int id(int index) {
    return ids[index];
  }

  /** Returns a copy of the ids. */
  public int[] ids() {
    return ids.clone();
  }

  /** Returns a token's place in the text, in UTF-16. The bytes of one character share its span. */
  public Span span(int index) {
    return new Span(starts[index], ends[index]);
  }

  /** Returns whether a token opens a word, as the tokenizer splits words. */
  public boolean startsWord(int index) {
    return wordStarts.get(Objects.checkIndex(index, ids.length));
  }

  /** Returns the tokens from {@code from} up to {@code to}. They keep their spans. */
  public Tokens slice(int from, int to) {
    Objects.checkFromToIndex(from, to, ids.length);
    return new Tokens(
        Arrays.copyOfRange(ids, from, to),
        Arrays.copyOfRange(starts, from, to),
        Arrays.copyOfRange(ends, from, to),
        wordStarts.get(from, to));
  }

  /** Returns the first {@code count} tokens, or all if there are fewer. */
  public Tokens head(int count) {
    return slice(0, Math.min(count, size()));
  }

  /** Returns the last {@code count} tokens, or all if there are fewer. */
  public Tokens tail(int count) {
    return slice(Math.max(0, size() - count), size());
  }

  /**
   * Splits all the tokens into one or more runs of about equal size, none over {@code limit}, and
   * between words where it can.
   */
  public List<Tokens> split(int limit) {
    if (limit < 1) {
      throw new IllegalArgumentException("A window must hold a token: " + limit);
    }
    List<Tokens> runs = new ArrayList<>();
    int from = 0;
    while (size() - from > limit) {
      int left = size() - from;
      int even = from + left / ((left + limit - 1) / limit);
      int word = wordStarts.previousSetBit(even);
      int to = word > (from + even) / 2 ? word : even;
      runs.add(slice(from, to));
      from = to;
    }
    runs.add(slice(from, size()));
    return runs;
  }

  @Override
  public String toString() {
    return "Tokens[" + ids.length + "]";
  }

  /** Gathers what a tokenizer finds. */
  public static final class Builder {
    private int[] ids = new int[32];
    private int[] starts = new int[32];
    private int[] ends = new int[32];
    private final BitSet wordStarts = new BitSet();
    private int size;

    /** Marks the next token as a word's first. */
    public void startWord() {
      wordStarts.set(size);
    }

    public void add(int id, int start, int end) {
      if (size == ids.length) {
        ids = Arrays.copyOf(ids, 2 * size);
        starts = Arrays.copyOf(starts, 2 * size);
        ends = Arrays.copyOf(ends, 2 * size);
      }
      ids[size] = id;
      starts[size] = start;
      ends[size++] = end;
    }

    public int size() {
      return size;
    }

    public void truncate(int newSize) {
      size = newSize;
    }

    public Tokens build() {
      return new Tokens(ids, starts, ends, wordStarts).slice(0, size);
    }
  }
}
