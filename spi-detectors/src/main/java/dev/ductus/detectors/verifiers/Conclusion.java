package dev.ductus.detectors.verifiers;

import dev.ductus.Score;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.detectors.authorship.Support;
import java.util.List;
import java.util.Optional;

/** Findings with the measurements behind them, from which a calibration is learnt. */
record Conclusion(
    List<Candidate> candidates,
    double nonePrior,
    double noneProbability,
    String reference,
    List<Measurement> measurements,
    String rankingKey)
    implements Findings {
  Conclusion {
    candidates = List.copyOf(candidates);
    measurements = List.copyOf(measurements);
  }

  @Override
  public Optional<String> abstention() {
    return candidates.stream().allMatch(c -> c.log10Lr() instanceof Score.Abstention)
        ? Optional.of(((Score.Abstention) candidates.get(0).log10Lr()).reason())
        : Optional.empty();
  }

  @Override
  public boolean noneOfThese() {
    Candidate best = candidates.get(0);
    double ratio = best.log10Lr().asDouble().orElse(0);
    boolean against = ratio < 0 && Support.of(ratio) != Support.INCONCLUSIVE;
    return abstention().isEmpty()
        && noneProbability > 0.5
        && (against || noneProbability > 1.5 * best.probability());
  }

  @Override
  public Optional<Bounds> bounds() {
    return measurements.stream()
        .filter(measurement -> measurement.author.equals(candidates.get(0).author()))
        .findFirst()
        .flatMap(measurement -> measurement.curve)
        .map(curve -> new Bounds(curve.lowest(), curve.highest()));
  }

  @Override
  public String toString() {
    return "Findings[" + candidates.size() + " candidates]";
  }
}
