package dev.ductus.detectors.changes.model;

import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.Span;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.List;

/**
 * A document's own words, cut into pieces of a few sentences. A {@link ChangePointScan} works on
 * these, so that it is the same for paragraphs and sentences, and whatever the paragraphs' length.
 *
 * @param pieces the pieces, in order
 */
public record ProsePieces(List<Piece> pieces) {
  private static final int WORDS = 35;
  private static final int FEWEST_WORDS = 15;

  /**
   * A few sentences.
   *
   * @param opensParagraph whether the first of them does
   */
  public record Piece(String text, int words, boolean opensParagraph) {
    private Piece plus(String more, int moreWords) {
      return new Piece(text + more, words + moreWords, opensParagraph);
    }

    @Override
    public String toString() {
      return "Piece[" + words + " words]";
    }
  }

  /** Cuts paragraphs into pieces. */
  public static ProsePieces of(List<String> paragraphs, Analyzer analyzer) {
    List<Piece> pieces = new ArrayList<>();
    for (String paragraph : paragraphs) {
      int left = words(paragraph);
      int done = 0;
      for (Span span : analyzer.sentenceSpans(Document.of(paragraph))) {
        Cancellation.check();
        String sentence = span.of(paragraph);
        int words = words(sentence);
        int last = pieces.size() - 1;
        int held = last < 0 ? Integer.MAX_VALUE : pieces.get(last).words();
        if (done == 0 ? held < FEWEST_WORDS : held < WORDS || left < FEWEST_WORDS) {
          String more = done == 0 ? " " + sentence : paragraph.substring(done, span.end());
          pieces.set(last, pieces.get(last).plus(more, words));
        } else {
          pieces.add(new Piece(sentence, words, done == 0));
        }
        left -= words;
        done = span.end();
      }
    }
    return new ProsePieces(List.copyOf(pieces));
  }

  /** Counts the runs between white space that hold a letter or digit. */
  public static int words(String text) {
    int words = 0;
    boolean counted = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!counted && Character.isLetterOrDigit(c)) {
        words++;
        counted = true;
      } else if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
        counted = false;
      }
    }
    return words;
  }

  /** Returns the number of words. */
  public int words() {
    return pieces.stream().mapToInt(Piece::words).sum();
  }

  /** Returns the pieces' texts. */
  public List<String> texts() {
    return pieces.stream().map(Piece::text).toList();
  }
}
