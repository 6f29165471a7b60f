package dev.ductus.transformers.mask;

import dev.ductus.Analyzer;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Span;
import dev.ductus.transformers.en.syntax.EditComposer;
import java.util.ArrayList;
import java.util.List;

/**
 * Whole sentences of a long text, to be searched as a text of their own. Pricing an edit takes time
 * in proportion to the text around it, and a reader may test any excerpt.
 */
record TextSection(Document whole, Span span) {
  /** Some 2,000 words. The last section takes the rest, up to twice as much. */
  private static final int LENGTH = 12_000;

  static List<TextSection> of(Document whole, Analyzer analyzer) {
    int end = whole.text().length();
    List<TextSection> sections = new ArrayList<>();
    int start = 0;
    for (Span sentence : analyzer.sentenceSpans(whole)) {
      if (sentence.start() - start >= LENGTH && end - sentence.start() >= LENGTH) {
        sections.add(new TextSection(whole, new Span(start, sentence.start())));
        start = sentence.start();
      }
    }
    sections.add(new TextSection(whole, new Span(start, end)));
    return sections;
  }

  /** Returns its text with the locks that reach into it. */
  Document document() {
    if (span.length() == whole.text().length()) {
      return whole;
    }
    Document part = Document.of(span.of(whole.text()));
    return whole
        .language()
        .map(part::withLanguage)
        .orElse(part)
        .lock(whole.locked().stream().filter(span::overlaps).map(this::inward).toList());
  }

  private Span inward(Span lock) {
    return new Span(Math.max(lock.start(), span.start()), Math.min(lock.end(), span.end()))
        .shift(-span.start());
  }

  /** Returns an edit of this section's document as an edit of the whole. */
  Edit outward(Edit edit) {
    return EditComposer.shift(edit, span.start());
  }
}
