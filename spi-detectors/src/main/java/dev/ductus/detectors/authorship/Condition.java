package dev.ductus.detectors.authorship;

import java.util.Locale;

/** Whose writing stood for "someone else". Each has a calibration of its own. */
enum Condition {
  /** The user's reference population. */
  REFERENCE,
  /** The other candidates, who are many. */
  LINEUP,
  /** A few other writers. */
  RIVALS,
  /** A few other writers, beside the variation among the known writer's own texts. */
  RIVALS_AND_OWN,
  /** The built-in population. */
  BUILT_IN,
  /** Nobody's: the method compares the two sides alone. */
  ALONE;

  boolean hasPopulation() {
    return this == REFERENCE || this == LINEUP || this == BUILT_IN;
  }

  String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
