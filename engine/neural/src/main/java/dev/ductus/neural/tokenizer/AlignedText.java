package dev.ductus.neural.tokenizer;

import java.util.Arrays;

/** Code points, each with the range of the original text that it stands for. */
final class AlignedText {
  private int[] points;
  private int[] starts;
  private int[] ends;
  private int length;

  AlignedText(int capacity) {
    points = new int[capacity + 1];
    starts = new int[capacity + 1];
    ends = new int[capacity + 1];
  }

  /** Half a surrogate pair has no UTF-8 form, so it reads as the replacement character. */
  static AlignedText of(String source) {
    AlignedText text = new AlignedText(source.length());
    for (int i = 0; i < source.length(); ) {
      int point = source.codePointAt(i);
      int end = i + Character.charCount(point);
      text.add(point >= 0xD800 && point <= 0xDFFF ? 0xFFFD : point, i, end);
      i = end;
    }
    return text;
  }

  void add(int point, int start, int end) {
    if (length == points.length) {
      points = Arrays.copyOf(points, 2 * length);
      starts = Arrays.copyOf(starts, 2 * length);
      ends = Arrays.copyOf(ends, 2 * length);
    }
    points[length] = point;
    starts[length] = start;
    ends[length++] = end;
  }

  int length() {
    return length;
  }

  int at(int index) {
    return points[index];
  }

  int start(int index) {
    return starts[index];
  }

  int end(int index) {
    return ends[index];
  }

  String string(int from, int to) {
    return new String(points, from, to - from);
  }

  /** Appends a part of another text. */
  AlignedText append(AlignedText other, int from, int to) {
    for (int i = from; i < to; i++) {
      add(other.points[i], other.starts[i], other.ends[i]);
    }
    return this;
  }

  AlignedText slice(int from, int to) {
    return from == 0 && to == length ? this : new AlignedText(to - from).append(this, from, to);
  }
}
