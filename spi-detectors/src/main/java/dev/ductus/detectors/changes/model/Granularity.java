package dev.ductus.detectors.changes.model;

/** The stretch of text that is taken to have one writer. */
public enum Granularity {
  /** A paragraph. */
  PARAGRAPH,
  /** A sentence. */
  SENTENCE
}
