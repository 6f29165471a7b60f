package dev.ductus;

import java.util.TreeSet;

/** The spans that edits have taken so far. Two insertions at one position conflict too. */
final class ClaimedSpans {
  private final TreeSet<Span> taken = new TreeSet<>();

  /** Takes all of the edit's spans and returns true, or takes none and returns false. */
  boolean claim(Edit edit) {
    for (Replacement part : edit.parts()) {
      Span span = part.span();
      Span before = taken.floor(span);
      Span after = taken.higher(span);
      if ((before != null && (before.equals(span) || before.overlaps(span)))
          || (after != null && after.overlaps(span))) {
        return false;
      }
    }
    edit.parts().forEach(part -> taken.add(part.span()));
    return true;
  }
}
