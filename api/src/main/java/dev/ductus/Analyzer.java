package dev.ductus;

import java.util.List;

/**
 * Finds a document's sentences and tokens. Every span points into the untouched text.
 *
 * <pre>{@code
 * for (Sentence sentence : kit.analyzer().sentences(document)) {
 *   System.out.println(sentence.span().of(document.text()));
 * }
 * }</pre>
 *
 * <p>An empty document has no sentences. Thread-safe, as every {@link Operator} is.
 */
public interface Analyzer extends Operator {
  /** Returns the sentences with their tagged tokens. The document caches them. */
  List<Sentence> sentences(Document document);

  /** Returns where the sentences stand. It may be much cheaper than tagging them. */
  default List<Span> sentenceSpans(Document document) {
    return sentences(document).stream().map(Sentence::span).toList();
  }

  /**
   * Returns false if the text is declared in another language, or clearly is in one. Doubt gives
   * true.
   */
  boolean understands(Document document);
}
