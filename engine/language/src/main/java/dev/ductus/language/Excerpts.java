package dev.ductus.language;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Samples a long text evenly, so that a preface does not decide what is said of the whole. */
public final class Excerpts {
  private Excerpts() {}

  /** Returns {@code count} passages of {@code length} chars, joined, or all of a shorter text. */
  public static String of(String text, int count, int length) {
    int step = text.length() / count;
    return step <= length
        ? text
        : IntStream.range(0, count)
            .mapToObj(i -> text.substring(i * step, i * step + length))
            .collect(Collectors.joining(" "));
  }
}
