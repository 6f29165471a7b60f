package dev.ductus;

import java.util.Collection;
import java.util.List;

/**
 * The spans of a text that edits must leave alone.
 *
 * @param all those that bar an ordinary edit
 * @param protectedPhrases those among them that bar a redaction too
 */
record Locks(SpanSet all, SpanSet protectedPhrases) {
  static final Locks NONE = new Locks(SpanSet.EMPTY, SpanSet.EMPTY);

  Locks lock(Collection<Span> spans) {
    return new Locks(all.with(spans), protectedPhrases);
  }

  Locks protect(Collection<Span> spans) {
    return new Locks(all.with(spans), protectedPhrases.with(spans));
  }

  boolean bar(Edit edit, Span part) {
    return (edit.redacts() ? protectedPhrases : all).overlaps(part);
  }

  Locks moved(Alignment alignment) {
    return NONE.lock(moved(all, alignment)).protect(moved(protectedPhrases, alignment));
  }

  private static List<Span> moved(SpanSet spans, Alignment alignment) {
    return spans.asList().stream().map(alignment::toTarget).toList();
  }
}
