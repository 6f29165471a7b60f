package dev.ductus.detectors.changes.detector;

import com.google.common.primitives.Floats;
import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.detectors.changes.model.Prose;
import dev.ductus.detectors.changes.model.Reading;
import dev.ductus.detectors.changes.model.Scan;
import dev.ductus.detectors.changes.model.Signals;
import dev.ductus.detectors.changes.model.Stack;
import dev.ductus.detectors.changes.model.Surface;
import dev.ductus.detectors.changes.model.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Runs the default or the classic method, which differ only in their models. */
record Stacked(Operators kit, Choices choices, Surface surface, Stack stack, Verdict verdict) {
  /** Once the verdict has found several writers, a boundary this likely is one of the changes. */
  private static final float LOCATED = -0.5f;

  /** Returns this method with its verdict calibrated on documents that have one writer each. */
  Stacked calibratedOn(List<Manuscript> reference) {
    List<Float> scores =
        reference.stream()
            .map(this::scan)
            .filter(Scan::tested)
            .map(verdict::standardScore)
            .toList();
    Stacked calibrated = new Stacked(kit, choices, surface, stack, verdict.calibratedOn(scores));
    calibrated.checkRate();
    return calibrated;
  }

  /** Refuses a rate so low that no document could be flagged. */
  void checkRate() {
    int have = verdict.honest().size();
    long need = (long) Math.ceil(1 / choices.falseAlarms() - 1e-9) - 1;
    if (have < need) {
      throw new BadInputException(
          "A false-alarm rate of %s needs %d reference texts of %d words of English prose, not %d"
              .formatted(choices.falseAlarms(), need, Manuscript.FEWEST_WORDS, have));
    }
  }

  /** Returns a finding for each document, or nothing where no boundary has enough text. */
  List<Optional<Finding>> find(List<Manuscript> documents) {
    List<List<String>> units = documents.stream().map(Manuscript::evidence).toList();
    List<Signals> signals = Signals.of(kit, stack.encoders(), stack.members(choices.unit()), units);
    List<Optional<Finding>> findings = new ArrayList<>();
    for (int i = 0; i < documents.size(); i++) {
      List<float[]> rows = surface.features(Reading.of(units.get(i)), choices.unit());
      float[] plain = surface.score(rows, choices.unit(), choices.topic());
      float[] odds = stack.score(rows, plain, signals.get(i), choices.unit(), choices.topic());
      findings.add(
          choices.several() ? Optional.of(assume(odds, plain)) : test(documents.get(i), odds));
    }
    return findings;
  }

  private Finding assume(float[] odds, float[] plain) {
    float threshold = stack.threshold(choices.unit(), choices.topic());
    return new Finding(
        Finding.probabilities(odds),
        Finding.above(odds, threshold),
        OptionalDouble.empty(),
        Map.of("surface", Finding.above(plain, threshold)));
  }

  private Optional<Finding> test(Manuscript document, float[] odds) {
    Scan scan = scan(document);
    if (!scan.tested()) {
      return Optional.empty();
    }
    double pValue = verdict.pValue(scan);
    float[] located = verdict.locate(scan, document.evidence(), odds, choices.unit());
    float threshold =
        pValue <= choices.falseAlarms()
            ? Math.min(LOCATED, Math.nextDown(Floats.max(located)))
            : Float.POSITIVE_INFINITY;
    return Optional.of(
        new Finding(
            Finding.probabilities(located),
            Finding.above(located, threshold),
            OptionalDouble.of(pValue),
            Map.of()));
  }

  private Scan scan(Manuscript document) {
    Prose prose = Prose.of(document.paragraphs(), kit.analyzer());
    return new Scan(prose, Reading.of(prose.texts()), verdict.comparison());
  }
}
