package dev.ductus.detectors.verifiers.calibration;

import dev.ductus.Score;
import dev.ductus.detectors.verifiers.methods.ReferenceKind;
import java.util.Optional;

/**
 * One candidate's raw score, ready for calibration.
 *
 * @param key names the method and the kind of reference, and so the curve
 * @param fit how well the reference fits the case
 * @param refusal why the ratio must not be given, if it must not
 * @param rank the ranker's score, or 0 with no ranker
 * @param ranksByRatio whether the ratio counts beside that score
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed.
public record CandidateMeasurement(
    String author,
    ReferenceKind referenceKind,
    String key,
    double[] inputs,
    Optional<CalibrationCurve> curve,
    ReferenceFit fit,
    Optional<String> refusal,
    double rank,
    boolean ranksByRatio) {

  public CandidateMeasurement ranked(double rank, boolean byRatio) {
    return new CandidateMeasurement(
        author, referenceKind, key, inputs, curve, fit, refusal, rank, byRatio);
  }

  /** Returns the unbounded log10 ratio, or 0 with no calibration. */
  public double log10() {
    return curve.map(c -> c.log10(inputs)).orElse(0.0);
  }

  public Score score() {
    if (refusal.isPresent()) {
      return Score.abstain(refusal.get());
    }
    return curve
        .map(c -> Score.of(c.bounded(c.log10(inputs))))
        .orElseGet(() -> Score.abstain("There is no calibration for " + key + "; train one"));
  }

  public double[] rankingInputs(Optional<CalibrationCurve> calibrated) {
    return new double[] {rank, ranksByRatio ? calibrated.map(c -> c.log10(inputs)).orElse(0.0) : 0};
  }
}
