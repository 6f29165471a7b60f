package dev.ductus;

/**
 * A range of a text in UTF-16 code units. An empty span is a position between two characters.
 *
 * <pre>{@code
 * new Span(2, 5).of("A big city"); // "big"
 * }</pre>
 *
 * <p>Immutable and thread-safe.
 *
 * @param start the first offset
 * @param end the offset after the last
 */
public record Span(int start, int end) implements Comparable<Span> {
  /** Refuses a negative or reversed range. */
  public Span {
    if (start < 0 || end < start) {
      throw new IllegalArgumentException("Not a span: [" + start + "," + end + ")");
    }
  }

  /** Returns the number of code units covered. */
  public int length() {
    return end - start;
  }

  /** Returns whether this span covers nothing. */
  public boolean isEmpty() {
    return start == end;
  }

  /**
   * Returns whether the spans share a character, or one is a position strictly inside the other.
   */
  public boolean overlaps(Span other) {
    return start < other.end && other.start < end;
  }

  /** Returns whether {@code other} lies wholly within this span. */
  public boolean contains(Span other) {
    return start <= other.start && other.end <= end;
  }

  /** Returns the smallest span that contains both. */
  public Span union(Span other) {
    return new Span(Math.min(start, other.start), Math.max(end, other.end));
  }

  /** Returns this span moved by {@code distance}. */
  public Span shift(int distance) {
    return new Span(start + distance, end + distance);
  }

  /** Returns the part of {@code text} that this span covers. */
  public String of(CharSequence text) {
    return text.subSequence(start, end).toString();
  }

  @Override
  public int compareTo(Span other) {
    return start != other.start
        ? Integer.compare(start, other.start)
        : Integer.compare(end, other.end);
  }

  @Override
  public String toString() {
    return "[" + start + "," + end + ")";
  }
}
