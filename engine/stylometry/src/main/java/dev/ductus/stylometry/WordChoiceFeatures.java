package dev.ductus.stylometry;

import dev.ductus.Span;
import dev.ductus.language.Words;
import dev.ductus.language.en.StopWords;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Features of the words that a writer chooses. None depends on how quotes or spaces are typed. */
public enum WordChoiceFeatures {
  /** Words, in lower case. */
  WORDS(Trait.WORDS),
  /** Neighbouring pairs of stop words and punctuation, with {@code *} for any other word. */
  FRAMES(Trait.FRAMES),
  /** Runs of two to four characters, in lower case. */
  CHARACTERS(Trait.CHARACTERS);

  private final Trait trait;

  WordChoiceFeatures(Trait trait) {
    this.trait = trait;
  }

  /** Returns the trait that counts these features. */
  public Trait trait() {
    return trait;
  }

  /** Passes on each occurrence of a feature. */
  public void extract(String text, Consumer<String> sink) {
    switch (this) {
      case WORDS -> Words.of(text).forEach(sink);
      case CHARACTERS -> Words.characterNgrams(plain(text), 2, 4, sink);
      case FRAMES -> {
        String previous = "";
        for (String token : tokens(text)) {
          boolean topical = Character.isLetterOrDigit(token.codePointAt(0));
          String masked = topical && !StopWords.contains(token) ? "*" : token;
          if (!previous.isEmpty()) {
            sink.accept(previous + " " + masked);
          }
          previous = masked;
        }
      }
    }
  }

  /** Returns the folded words, with the marks that divide clauses among them. */
  static List<String> tokens(String text) {
    List<String> tokens = new ArrayList<>();
    int at = 0;
    for (Span word : Words.spans(text)) {
      addMarks(text, at, word.start(), tokens);
      String folded = Words.fold(word.of(text));
      if (!folded.isEmpty()) {
        tokens.add(folded);
      }
      at = word.end();
    }
    addMarks(text, at, text.length(), tokens);
    return tokens;
  }

  private static void addMarks(String text, int from, int to, List<String> tokens) {
    for (int i = from; i < to; i++) {
      if (".,;:!?()".indexOf(text.charAt(i)) >= 0) {
        tokens.add(String.valueOf(text.charAt(i)));
      }
    }
  }

  private static String plain(String text) {
    String folded = Words.fold(text);
    StringBuilder plain = new StringBuilder(folded.length());
    boolean spaced = false;
    for (int i = 0; i < folded.length(); i++) {
      boolean space = Character.isWhitespace(folded.charAt(i));
      if (!space || !spaced) {
        plain.append(space ? ' ' : folded.charAt(i));
      }
      spaced = space;
    }
    return plain.toString();
  }
}
