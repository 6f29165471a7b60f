package dev.ductus.detectors.authorship;

import java.util.Locale;

/** The strength of a likelihood ratio in words, for whichever side it favours. */
public enum Support {
  /** A ratio below 2. */
  INCONCLUSIVE,
  /** From 2 to 10. */
  WEAK,
  /** From 10 to 100. */
  MODERATE,
  /** From 100 to 1,000. */
  MODERATELY_STRONG,
  /** From 1,000. */
  STRONG;

  /** Returns the strength of a base-10 log ratio of either sign. */
  public static Support of(double log10Lr) {
    double size = Math.abs(log10Lr);
    if (size < 1) {
      return size < Math.log10(2) ? INCONCLUSIVE : WEAK;
    }
    return size < 2 ? MODERATE : size < 3 ? MODERATELY_STRONG : STRONG;
  }

  /** Returns the words, in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
