package dev.ductus.detectors.verifiers.calibration;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Doubles;
import dev.ductus.BadInputException;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.detectors.verifiers.methods.ReferenceKind;
import dev.ductus.learning.ConditionalLogit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * Learns a calibration from cases whose answers are known. Its result is the content of a file for
 * the detectors' option {@code calibration}. It is not thread-safe.
 *
 * <pre>{@code
 * Calibrator calibrator = new Calibrator();
 * calibrator.addVerification("letters", findings, "suspect", true); // and many more
 * Files.writeString(file, calibrator.adjust());
 * }</pre>
 *
 * <p>Each data set counts alike, and within it both answers do. Ratios are bounded by what the
 * trials can show (the empirical bounds of Vergeer and others, 2016), so few trials give weak
 * ratios.
 */
public final class Calibrator {
  /** The fewest trials of each answer from which a curve is learnt. */
  private static final int FEWEST_TRIALS = 10;

  /** A data set that gives a curve fewer trials of an answer counts for that much less. */
  private static final int SMALLEST_SET = 100;

  private static final double BOUND_STEP = 0.05;

  private record Trial(String set, CandidateMeasurement measurement, boolean same) {}

  private record RankingTrial(List<CandidateMeasurement> measurements, int right) {}

  private final Map<String, List<Trial>> trials = new TreeMap<>();
  private final Map<String, List<RankingTrial>> lineups = new TreeMap<>();

  private final Set<List<Object>> seen = new HashSet<>();

  /** Creates one with no trials. */
  public Calibrator() {}

  /** Adds what was found for one candidate, unless there was too little text to measure. */
  public void addVerification(String set, Findings findings, String candidate, boolean same) {
    measured(findings).measurements().stream()
        .filter(measurement -> measurement.author().equals(candidate))
        .forEach(measurement -> add(new Trial(set, measurement, same)));
  }

  /** Adds what was found for all candidates. The true author need not be among them. */
  public void addAttribution(String set, Findings findings, String author) {
    measured(findings)
        .measurements()
        .forEach(one -> add(new Trial(set, one, one.author().equals(author))));
    addRanking(findings, author);
  }

  /** Adds only how the candidates were ranked, if the true author is one of several. */
  public void addRanking(Findings findings, String author) {
    List<CandidateMeasurement> all = measured(findings).measurements();
    int right = all.stream().map(CandidateMeasurement::author).toList().indexOf(author);
    if (right >= 0 && all.size() > 1) {
      lineups
          .computeIfAbsent(measured(findings).rankingKey(), key -> new ArrayList<>())
          .add(new RankingTrial(all, right));
    }
  }

  private static MeasuredFindings measured(Findings findings) {
    if (findings instanceof MeasuredFindings conclusion) {
      return conclusion;
    }
    throw new BadInputException("Only the built-in verifiers can be calibrated");
  }

  private void add(Trial trial) {
    CandidateMeasurement measured = trial.measurement();
    if (measured.referenceKind() != ReferenceKind.NEAREST && measured.refusal().isPresent()) {
      return;
    }
    // A repeated trial is no more support for a bound.
    if (seen.add(List.of(measured.key(), Doubles.asList(measured.inputs()), trial.same()))) {
      trials.computeIfAbsent(measured.key(), key -> new ArrayList<>()).add(trial);
    }
  }

  /**
   * Learns only a new slope and offset for the ratios that were found, which takes few trials.
   *
   * @throws BadInputException if there are too few trials
   */
  public String adjust() {
    return learn(false);
  }

  /**
   * Learns every weight afresh, which takes hundreds of trials.
   *
   * @throws BadInputException if there are too few trials
   */
  public String fit() {
    return learn(true);
  }

  private String learn(boolean afresh) {
    Map<String, CalibrationCurve> curves = new TreeMap<>();
    trials.forEach(
        (key, given) -> {
          // A user's own trials show what the shipped writers are worth, even where they seem not
          // to fit. The built-in curves are for a close fit, since no other gives support.
          List<Trial> all =
              given.stream()
                  .filter(t -> !afresh || t.measurement().fit().grade() == ReferenceFit.Grade.CLOSE)
                  .toList();
          int same = (int) all.stream().filter(Trial::same).count();
          if (Math.min(same, all.size() - same) >= FEWEST_TRIALS) {
            curves.put(key, curve(all, same, afresh));
          }
        });
    if (curves.isEmpty()) {
      throw new BadInputException(
          "A calibration needs at least %d same-author and %d different-author cases with enough text"
              .formatted(FEWEST_TRIALS, FEWEST_TRIALS));
    }
    Map<String, List<Double>> rankings = new TreeMap<>();
    lineups.forEach(
        (key, all) -> {
          if (all.size() >= FEWEST_TRIALS) {
            rankings.put(key, ranking(all, curves));
          }
        });
    return new Calibration(curves, rankings).toJson();
  }

  private static CalibrationCurve curve(List<Trial> all, int same, boolean afresh) {
    Multiset<List<Object>> sizes = HashMultiset.create();
    all.forEach(trial -> sizes.add(List.of(trial.set(), trial.same())));
    ToDoubleFunction<Trial> weight =
        trial ->
            1.0
                / Math.max(
                    afresh ? SMALLEST_SET : 1, sizes.count(List.of(trial.set(), trial.same())));
    Optional<CalibrationCurve> base = afresh ? Optional.empty() : all.get(0).measurement().curve();
    ConditionalLogit choices = new ConditionalLogit();
    for (Trial trial : all) {
      double[] measured = trial.measurement().inputs();
      double[] inputs =
          base.map(c -> new double[] {measured[0], c.log10(measured)}).orElse(measured);
      choices.add(
          new double[][] {inputs, new double[inputs.length]},
          trial.same() ? 0 : 1,
          weight.applyAsDouble(trial));
    }
    double[] fitted = choices.fit();
    double[] weights = fitted;
    if (base.isPresent()) {
      weights =
          base.get().weights().stream().mapToDouble(w -> w * fitted[1] / Math.log(10)).toArray();
      weights[0] += fitted[0];
    }
    CalibrationCurve unbounded =
        new CalibrationCurve(Doubles.asList(weights), 0, 0, same, all.size() - same);
    return new CalibrationCurve(
        unbounded.weights(),
        -bound(all, unbounded, weight, false),
        bound(all, unbounded, weight, true),
        unbounded.same(),
        unbounded.different());
  }

  /**
   * Returns the log10 odds up to which acting on the ratios beats ignoring them, were there one
   * more trial that misled as far as it could.
   */
  private static double bound(
      List<Trial> all, CalibrationCurve curve, ToDoubleFunction<Trial> weight, boolean upper) {
    int against = upper ? curve.different() : curve.same();
    double bound = 0;
    while (true) {
      double threshold = bound + BOUND_STEP;
      double[] passed = new double[2];
      double[] total = new double[2];
      for (Trial trial : all) {
        int side = trial.same() == upper ? 0 : 1;
        double strength = curve.log10(trial.measurement().inputs()) * (upper ? 1 : -1);
        total[side] += weight.applyAsDouble(trial);
        passed[side] += strength >= threshold ? weight.applyAsDouble(trial) : 0;
      }
      double misled = (passed[1] / total[1] * against + 1) / (against + 1);
      if (Math.pow(10, threshold) * misled > passed[0] / total[0]) {
        return bound;
      }
      bound = threshold;
    }
  }

  private static List<Double> ranking(
      List<RankingTrial> all, Map<String, CalibrationCurve> curves) {
    ConditionalLogit choices = new ConditionalLogit();
    for (RankingTrial lineup : all) {
      choices.add(
          lineup.measurements().stream()
              .map(
                  m ->
                      m.rankingInputs(Optional.ofNullable(curves.get(m.key())).or(() -> m.curve())))
              .toArray(double[][]::new),
          lineup.right(),
          1);
    }
    // A negative weight would rank the least alike first.
    return Arrays.stream(choices.fit()).map(w -> Math.max(1e-6, w)).boxed().toList();
  }
}
