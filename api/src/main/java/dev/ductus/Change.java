package dev.ductus;

import java.util.List;

/**
 * The net effect of one or more edits on one stretch of a source text.
 *
 * @param source the stretch in the source
 * @param target what became of it in the edited text
 * @param reasons the reasons of the edits that made it, oldest first
 */
public record Change(Span source, Span target, List<Reason> reasons) {
  /** Copies the reasons. */
  public Change {
    reasons = List.copyOf(reasons);
  }
}
