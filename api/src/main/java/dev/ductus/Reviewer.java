package dev.ductus;

/**
 * Accepts or rejects each edit that a pipeline's guards have passed, as a person might in a dialog.
 * It is asked in the order proposed, on the thread that runs the pipeline.
 *
 * <pre>{@code
 * pipeline.reviewedBy((document, edit) -> edit.confidence() > 0.8);
 * }</pre>
 *
 * <p>Where there is no edit it is not asked.
 */
@FunctionalInterface
public interface Reviewer {
  /** Returns whether to apply the edit, whose offsets point into {@code document}. */
  boolean accepts(Document document, Edit edit);
}
