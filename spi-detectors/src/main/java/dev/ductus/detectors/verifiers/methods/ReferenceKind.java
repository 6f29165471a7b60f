package dev.ductus.detectors.verifiers.methods;

import java.util.Locale;

/** Whose writing stood for "someone else". Each has a calibration of its own. */
public enum ReferenceKind {
  /** The user's reference, which holds the questioned text too, as a batch does. */
  REFERENCE,
  /** The user's reference, which does not. */
  OUTSIDE,
  /** The user's reference, which is small, with the candidates added to it. */
  JOINED,
  /** The other candidates, who are many. */
  LINEUP,
  /** A few other writers, who are the whole population. */
  FEW,
  /** A few other writers, measured on the scale of a shipped population. */
  RIVALS,
  /** A few other writers, beside the variation among the known writer's own texts. */
  RIVALS_AND_OWN,
  /** The shipped writers who are nearest to the known one. */
  NEAREST,
  /** The built-in writers of posts, whatever the case. */
  BUILT_IN,
  /** Nobody's: the method compares the two sides alone. */
  ALONE;

  public boolean isUsers() {
    return this == REFERENCE || this == OUTSIDE || this == JOINED;
  }

  /** A joined reference is a lineup in all but name: it holds the known texts and no others. */
  public String key() {
    return (this == JOINED ? LINEUP : this).name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
