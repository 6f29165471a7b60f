package dev.ductus.transformers.mask;

/**
 * How much fluency a search may spend. Costs are in nats, as {@link GreedyEditSelector} counts
 * them.
 */
enum Strength {
  LIGHT(0.15, 2.0, 0.25, 0.75, 1),
  BALANCED(0.5, 8.0, 0.05, 0.66, 2),
  STRONG(0.8, 10.0, 0.02, 0.5, 3);

  /** The most that a sentence's edits may cost, for each of its words. */
  final double budget;

  /** The most that one edit may cost. */
  final double dearest;

  /** The least that an edit must gain, for each nat that it costs. */
  final double yield;

  /** The least confidence that a transformer must have in an edit. */
  final double confidence;

  /** The most drafts of one sentence. */
  final int drafts;

  Strength(double budget, double dearest, double yield, double confidence, int drafts) {
    this.drafts = drafts;
    this.confidence = confidence;
    this.budget = budget;
    this.dearest = dearest;
    this.yield = yield;
  }
}
