package dev.ductus.detectors.changes.detector;

import java.util.Locale;

/** How boundaries are judged. */
enum ChangeMethod {
  /** The classic method, stacked with a sentence encoder and a pair classifier. */
  STACK,
  /** Surface features alone, in pure Java. */
  CLASSIC,
  /** A vote of three pair classifiers with a similarity override. It assumes several writers. */
  PAPER;

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
