package dev.ductus.detectors.style.geometry;

/** How far a group lies from two that have joined, by Lance and Williams's formulas. */
public enum Linkage {
  /**
   * Ward's rule on the distances as they are, which R calls {@code ward.D}. For cosine distances it
   * is exactly Ward's method on the unit vectors.
   */
  WARD,
  AVERAGE,
  COMPLETE,
  SINGLE;

  double distance(double toA, double toB, double between, double a, double b, double size) {
    return switch (this) {
      case WARD -> ((a + size) * toA + (b + size) * toB - size * between) / (a + b + size);
      case AVERAGE -> (a * toA + b * toB) / (a + b);
      case COMPLETE -> Math.max(toA, toB);
      case SINGLE -> Math.min(toA, toB);
    };
  }
}
