package dev.ductus.detectors.verifiers.calibration;

import dev.ductus.detectors.authorship.Findings;
import java.util.List;
import java.util.Optional;

/** Findings with the measurements behind them, from which a calibration is learnt. */
public record MeasuredFindings(
    List<Candidate> candidates,
    double nonePrior,
    double noneProbability,
    String reference,
    List<CandidateMeasurement> measurements,
    String rankingKey)
    implements Findings {
  public MeasuredFindings {
    candidates = List.copyOf(candidates);
    measurements = List.copyOf(measurements);
  }

  @Override
  public Optional<Bounds> bounds() {
    return measurements.stream()
        .filter(measurement -> measurement.author().equals(candidates.get(0).author()))
        .filter(unused -> abstention().isEmpty())
        .findFirst()
        .flatMap(measurement -> measurement.curve())
        .map(curve -> new Bounds(curve.lowest(), curve.highest()));
  }

  @Override
  public String toString() {
    return "MeasuredFindings[" + candidates.size() + " candidates]";
  }
}
