package dev.ductus.transformers.contractions;

import java.util.function.Function;

/** New contractions use the apostrophe that the text already favours. */
final class Apostrophes {
  static final Function<String, String> PREFERRED =
      text -> count(text, '’') > count(text, '\'') ? "’" : "'";

  private Apostrophes() {}

  private static long count(String text, char mark) {
    return text.chars().filter(c -> c == mark).count();
  }
}
