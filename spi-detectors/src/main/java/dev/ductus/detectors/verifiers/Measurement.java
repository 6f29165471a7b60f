package dev.ductus.detectors.verifiers;

import dev.ductus.Score;
import java.util.Optional;

/** One candidate's reading, ready for calibration. */
final class Measurement {
  final String author;
  final Condition condition;
  final String key;
  final double[] inputs;
  final Optional<Curve> curve;
  private final double rank;
  private final boolean ranksByRatio;

  Measurement(
      String author,
      Condition condition,
      String key,
      double[] inputs,
      Optional<Curve> curve,
      double rank,
      boolean ranksByRatio) {
    this.author = author;
    this.condition = condition;
    this.key = key;
    this.inputs = inputs;
    this.curve = curve;
    this.rank = rank;
    this.ranksByRatio = ranksByRatio;
  }

  Measurement ranked(double rank, boolean byRatio) {
    return new Measurement(author, condition, key, inputs, curve, rank, byRatio);
  }

  /** Returns the unbounded log10 ratio, or 0 with no calibration. */
  double log10() {
    return curve.map(c -> c.log10(inputs)).orElse(0.0);
  }

  Score score() {
    return curve
        .map(c -> Score.of(c.bounded(c.log10(inputs))))
        .orElseGet(() -> Score.abstain("There is no calibration for " + key + "; train one"));
  }

  double[] rankingInputs(Optional<Curve> calibrated) {
    return new double[] {rank, ranksByRatio ? calibrated.map(c -> c.log10(inputs)).orElse(0.0) : 0};
  }
}
