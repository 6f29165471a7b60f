package dev.ductus.detectors.style.counts;

import dev.ductus.Document;
import dev.ductus.Span;
import dev.ductus.language.Words;
import java.util.List;
import java.util.Locale;

/** A text and where its words stand, compactly enough for a shelf of novels. Immutable. */
public final class WordSequence {
  private final String text;
  private final Locale language;
  private final int[] starts;
  private final int[] ends;

  /** Finds the words of a text. */
  public WordSequence(String text, Locale language) {
    this.text = text;
    this.language = language;
    List<Span> spans = Words.spans(text, language);
    starts = spans.stream().mapToInt(Span::start).toArray();
    ends = spans.stream().mapToInt(Span::end).toArray();
  }

  /** Returns the whole text. */
  public String text() {
    return text;
  }

  /** Returns the number of words. */
  public int size() {
    return starts.length;
  }

  /** Returns a word as it is written. */
  public String word(int word) {
    return text.substring(starts[word], ends[word]);
  }

  /** Returns where the words from {@code from} up to but not including {@code to} stand. */
  public Span span(int from, int to) {
    return new Span(starts[from], ends[to - 1]);
  }

  /**
   * Returns where a word's stretch of the text begins. It has the marks that follow the word, and
   * ends where the next begins, so the stretches cover the text.
   */
  public int border(int word) {
    return word == size() ? text.length() : word == 0 ? 0 : starts[word];
  }

  Document document(String part) {
    return Document.of(part).withLanguage(language);
  }

  @Override
  public String toString() {
    return "WordSequence[" + size() + " words]";
  }
}
