package dev.ductus;

import java.util.Collection;
import java.util.List;

/**
 * The spans of a text that edits must leave alone.
 *
 * @param all those that bar an ordinary edit
 * @param protectedPhrases those among them that bar a redaction too
 */
record LockedSpans(SpanSet all, SpanSet protectedPhrases) {
  static final LockedSpans NONE = new LockedSpans(SpanSet.EMPTY, SpanSet.EMPTY);

  LockedSpans lock(Collection<Span> spans) {
    return new LockedSpans(all.with(spans), protectedPhrases);
  }

  LockedSpans protect(Collection<Span> spans) {
    return new LockedSpans(all.with(spans), protectedPhrases.with(spans));
  }

  boolean bar(Edit edit, Span part) {
    return (edit.redacts() ? protectedPhrases : all).overlaps(part);
  }

  LockedSpans moved(OffsetMap alignment) {
    return NONE.lock(moved(all, alignment)).protect(moved(protectedPhrases, alignment));
  }

  private static List<Span> moved(SpanSet spans, OffsetMap alignment) {
    return spans.asList().stream().map(alignment::toTarget).toList();
  }
}
