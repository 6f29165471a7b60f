package dev.ductus.detectors.changes.model;

import dev.ductus.Span;
import dev.ductus.spi.Cancellation;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One paragraph without what it quotes, cites or shows as code, and without its line breaks. */
final class OwnWords {
  /** A shorter quotation is a term or a scare quote, which is the writer's own doing. */
  private static final int SHORTEST_QUOTATION = 4;

  private static final Pattern QUOTED =
      Pattern.compile(
          "[“„«][^“”„«»\"]++[”“»\"]|(?<![\\p{L}\\d])\"[^\"“”]++[\"”]"
              + "|(?<![\\p{L}\\d])['‘](?=\\p{L})[^\"“‘]{1,1000}?['’](?![\\p{L}\\d])");
  private static final Pattern CITED =
      Pattern.compile(
          "`[^`]{1,200}+`|(?:https?://|www\\.)\\S++| ?\\[\\^?\\d[\\d, –-]{0,20}+]|"
              + " ?\\((?:(?:see|cf\\.|e\\.g\\.,?) )?(?:\\p{Lu}|pp?\\."
              + " |ibid)[^()]{0,120}\\d[a-z]?\\)");
  private static final Pattern LINE_BREAK = Pattern.compile("(?<!\\h)\\h*+\\R\\s*+");

  private final String paragraph;
  private final BitSet foreign = new BitSet();

  OwnWords(String paragraph) {
    this.paragraph = paragraph;
    for (Matcher quoted = QUOTED.matcher(paragraph); quoted.find(); ) {
      Cancellation.check();
      if (ProsePieces.words(quoted.group()) >= SHORTEST_QUOTATION) {
        int end = quoted.end() - 1;
        // A stop inside the marks also ends the writer's sentence.
        foreign.set(quoted.start(), ".,?!".indexOf(paragraph.charAt(end - 1)) >= 0 ? end - 1 : end);
        foreign.set(end);
      }
    }
    for (Matcher cited = CITED.matcher(paragraph); cited.find(); ) {
      Cancellation.check();
      foreign.set(cited.start(), cited.end());
    }
  }

  /** Returns the paragraph with spaces for what is not the writer's own. */
  String blanked() {
    char[] own = paragraph.toCharArray();
    foreign.stream().forEach(i -> own[i] = ' ');
    return new String(own);
  }

  /** Returns the writer's own words within a span of the paragraph. */
  String within(Span span) {
    StringBuilder own = new StringBuilder();
    for (int i = span.start(); i < span.end(); i++) {
      char c = paragraph.charAt(i);
      if (foreign.get(i)) {
        // So that no gap is left to pass for a habit of spacing.
        while (!own.isEmpty() && Character.isWhitespace(own.charAt(own.length() - 1))) {
          own.setLength(own.length() - 1);
        }
      } else if (!own.isEmpty() || !Character.isWhitespace(c)) {
        own.append(c);
      }
    }
    return LINE_BREAK.matcher(own).replaceAll(" ");
  }
}
