package dev.ductus.detectors.changes.model;

/** What is known of how the topic moves when the writer changes. */
public enum TopicPrior {
  /** Nothing, which is the usual case. */
  UNKNOWN,
  /** Each writer has a topic of their own, as in PAN's easy level. */
  VARIED,
  /** The writers' topics are close, as in PAN's medium level. */
  SIMILAR,
  /** All write on one topic, as in PAN's hard level. */
  SAME
}
