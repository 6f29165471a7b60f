package dev.ductus.language.en;

import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Cuts English clitics from their words, as Universal Dependencies does. */
final class CliticSplitter {
  private static final List<String> CLITICS = List.of("n't", "'s", "'d", "'ll", "'re", "'ve", "'m");

  private CliticSplitter() {}

  static List<Span> apart(String text, List<Span> pieces) {
    List<Span> tokens = new ArrayList<>();
    for (Span piece : pieces) {
      int cut = piece.start() + start(piece.of(text));
      tokens.add(new Span(piece.start(), cut));
      if (cut < piece.end()) {
        tokens.add(new Span(cut, piece.end()));
      }
    }
    return tokens;
  }

  /** Returns where a word's clitic starts, or its length if it has none. */
  static int start(String word) {
    if (word.equalsIgnoreCase("cannot")) {
      return "can".length();
    }
    if (word.indexOf('\'') > 0) {
      for (String clitic : CLITICS) {
        int start = word.length() - clitic.length();
        if (start > 0 && word.substring(start).toLowerCase(Locale.ROOT).equals(clitic)) {
          return start;
        }
      }
    }
    return word.length();
  }
}
