package dev.ductus.transformers.en.contractions;

import java.util.function.Function;

/** New contractions use the apostrophe that the text already favours. */
final class ApostropheStyle {
  static final Function<String, String> PREFERRED =
      text -> count(text, '’') > count(text, '\'') ? "’" : "'";

  private ApostropheStyle() {}

  private static long count(String text, char mark) {
    return text.chars().filter(c -> c == mark).count();
  }
}
