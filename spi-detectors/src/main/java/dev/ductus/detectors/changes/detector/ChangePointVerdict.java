package dev.ductus.detectors.changes.detector;

import com.google.common.primitives.Floats;
import dev.ductus.Analyzer;
import dev.ductus.detectors.changes.model.ChangePointScan;
import dev.ductus.detectors.changes.model.MultiAuthorModel;
import dev.ductus.detectors.changes.model.ProsePieces;
import dev.ductus.detectors.changes.model.UnitFeatures;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Judges a document by the verdict in a folder that the first release trained. */
record ChangePointVerdict(
    MultiAuthorModel verdict, ChangeDetectorOptions choices, Analyzer analyzer) {
  /** Once the verdict has found several writers, a boundary this likely is one of the changes. */
  private static final float LOCATED = -0.5f;

  /** Returns the scores, unless no boundary has enough text on both sides. */
  Optional<BoundaryScores> judge(SegmentedDocument document, float[] odds) {
    ProsePieces prose = ProsePieces.of(document.paragraphs(), analyzer);
    ChangePointScan scan =
        new ChangePointScan(prose, UnitFeatures.of(prose.texts()), verdict.comparison());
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
}
