package dev.ductus.transformers.mask;

/**
 * How much fluency a search may spend. Costs are in nats, as {@link GreedyEditSelector} counts
 * them.
 */
enum Strength {
  LIGHT(0.15, 2.0, 0.25, 0.66, 100, 1),
  BALANCED(0.5, 8.0, 0.05, 0.4, 50, 2),
  STRONG(0.8, 14.0, 0.02, 0.3, 18, 3);

  /** The most that a sentence's edits may cost, for each of its words. */
  final double budget;

  /** The most that one edit may cost. */
  final double dearest;

  /** The least that an edit must gain, for the root of what it costs. */
  final double yield;

  /** The least confidence that a transformer must have in an edit. */
  final double confidence;

  /** What a wrong edit is reckoned to lose, in the nats of a gain. */
  final double error;

  /** The most drafts of one sentence. */
  final int drafts;

  Strength(
      double budget, double dearest, double yield, double confidence, double error, int drafts) {
    this.error = error;
    this.drafts = drafts;
    this.confidence = confidence;
    this.budget = budget;
    this.dearest = dearest;
    this.yield = yield;
  }
}
