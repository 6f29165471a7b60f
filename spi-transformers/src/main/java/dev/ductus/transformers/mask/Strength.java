package dev.ductus.transformers.mask;

/**
 * How much fluency a search may spend. Costs are in nats, as {@link GreedyEditSelector} counts
 * them.
 */
enum Strength {
  LIGHT(0.15, 2.0, 0.25, 0.75),
  BALANCED(0.36, 6.0, 0.15, 0.66),
  STRONG(0.5, 7.0, 0.1, 0.5);

  /** The most that a sentence's edits may cost, for each of its words. */
  final double budget;

  /** The most that one edit may cost. */
  final double dearest;

  /** The least that an edit must gain, for each nat that it costs. */
  final double yield;

  /** The least confidence that a transformer must have in an edit. */
  final double confidence;

  Strength(double budget, double dearest, double yield, double confidence) {
    this.confidence = confidence;
    this.budget = budget;
    this.dearest = dearest;
    this.yield = yield;
  }
}
