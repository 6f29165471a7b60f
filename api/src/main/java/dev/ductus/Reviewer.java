package dev.ductus;

/**
 * Accepts or rejects each edit that a pipeline's guards have passed, as a person might in a dialog.
 * It is asked in the order proposed, on the thread that runs the pipeline.
 */
@FunctionalInterface
public interface Reviewer {
  /** Returns whether to apply the edit, whose offsets point into {@code document}. */
  boolean accepts(Document document, Edit edit);
}
