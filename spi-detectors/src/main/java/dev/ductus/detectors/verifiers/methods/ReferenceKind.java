package dev.ductus.detectors.verifiers.methods;

import java.util.Locale;

/** Whose writing stood for "someone else". Each has a calibration of its own. */
public enum ReferenceKind {
  /** The user's reference population. */
  REFERENCE,
  /** The user's reference, which is small, with the candidates added to it. */
  JOINED,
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

  public boolean hasPopulation() {
    return isUsers() || this == LINEUP || this == BUILT_IN;
  }

  public boolean isUsers() {
    return this == REFERENCE || this == JOINED;
  }

  /** A joined reference is a lineup in all but name: it holds the known texts and no others. */
  public String key() {
    return (this == JOINED ? LINEUP : this).name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
