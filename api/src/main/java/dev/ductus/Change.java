package dev.ductus;

import java.util.List;

/**
 * The net effect of one or more edits on one stretch of a source text.
 *
 * <pre>{@code
 * for (Change change : result.output().changes()) {
 *   String before = change.source().of(result.output().source());
 *   String after = change.target().of(result.text());
 * }
 * }</pre>
 *
 * <p>An insertion has an empty source, and a deletion an empty target. Immutable and thread-safe.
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
