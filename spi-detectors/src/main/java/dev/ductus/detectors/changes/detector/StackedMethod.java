package dev.ductus.detectors.changes.detector;

import com.google.common.primitives.Floats;
import dev.ductus.BadInputException;
import dev.ductus.Operators;
import dev.ductus.detectors.changes.model.ChangePointScan;
import dev.ductus.detectors.changes.model.MultiAuthorModel;
import dev.ductus.detectors.changes.model.NeuralSignals;
import dev.ductus.detectors.changes.model.ProsePieces;
import dev.ductus.detectors.changes.model.StackedModel;
import dev.ductus.detectors.changes.model.SurfaceFeatureModel;
import dev.ductus.detectors.changes.model.UnitFeatures;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Runs the default or the classic method, which differ only in their models. */
record StackedMethod(
    Operators kit,
    ChangeDetectorOptions choices,
    SurfaceFeatureModel surface,
    StackedModel stack,
    MultiAuthorModel verdict) {
  /** Once the verdict has found several writers, a boundary this likely is one of the changes. */
  private static final float LOCATED = -0.5f;

  /** Returns this method with its verdict calibrated on documents that have one writer each. */
  StackedMethod calibratedOn(List<SegmentedDocument> reference) {
    List<Float> scores =
        reference.stream()
            .map(this::scan)
            .filter(ChangePointScan::tested)
            .map(verdict::standardScore)
            .toList();
    StackedMethod calibrated =
        new StackedMethod(kit, choices, surface, stack, verdict.calibratedOn(scores));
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
              .formatted(choices.falseAlarms(), need, SegmentedDocument.FEWEST_WORDS, have));
    }
  }

  /** Returns a finding for each document, or nothing where no boundary has enough text. */
  List<Optional<BoundaryScores>> find(List<SegmentedDocument> documents) {
    List<List<String>> units = documents.stream().map(SegmentedDocument::evidence).toList();
    List<NeuralSignals> signals =
        NeuralSignals.of(kit, stack.encoders(), stack.members(choices.unit()), units);
    List<Optional<BoundaryScores>> findings = new ArrayList<>();
    for (int i = 0; i < documents.size(); i++) {
      List<float[]> rows = surface.features(UnitFeatures.of(units.get(i)), choices.unit());
      float[] plain = surface.score(rows, choices.unit(), choices.topic());
      float[] odds = stack.score(rows, plain, signals.get(i), choices.unit(), choices.topic());
      findings.add(
          choices.several() ? Optional.of(assume(odds, plain)) : test(documents.get(i), odds));
    }
    return findings;
  }

  private BoundaryScores assume(float[] odds, float[] plain) {
    float threshold = stack.threshold(choices.unit(), choices.topic());
    return new BoundaryScores(
        BoundaryScores.probabilities(odds),
        BoundaryScores.above(odds, threshold),
        OptionalDouble.empty(),
        Map.of("surface", BoundaryScores.above(plain, threshold)));
  }

  private Optional<BoundaryScores> test(SegmentedDocument document, float[] odds) {
    ChangePointScan scan = scan(document);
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
        new BoundaryScores(
            BoundaryScores.probabilities(located),
            BoundaryScores.above(located, threshold),
            OptionalDouble.of(pValue),
            Map.of()));
  }

  private ChangePointScan scan(SegmentedDocument document) {
    ProsePieces prose = ProsePieces.of(document.paragraphs(), kit.analyzer());
    return new ChangePointScan(prose, UnitFeatures.of(prose.texts()), verdict.comparison());
  }
}
