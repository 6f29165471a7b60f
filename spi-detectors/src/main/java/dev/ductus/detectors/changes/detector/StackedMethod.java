package dev.ductus.detectors.changes.detector;

import dev.ductus.Operators;
import dev.ductus.detectors.changes.model.NeuralSignals;
import dev.ductus.detectors.changes.model.StackedModel;
import dev.ductus.detectors.changes.model.SurfaceFeatureModel;
import dev.ductus.detectors.changes.model.UnitFeatures;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Judges boundaries by the default or the classic method, which differ only in their models. */
record StackedMethod(
    Operators kit, ChangeDetectorOptions choices, SurfaceFeatureModel surface, StackedModel stack) {
  /** The log odds of a change at each boundary, by the whole stack and by its surface member. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  record Odds(float[] stacked, float[] surface) {}

  List<Odds> odds(List<SegmentedDocument> documents) {
    List<List<String>> units = documents.stream().map(SegmentedDocument::evidence).toList();
    List<NeuralSignals> signals =
        NeuralSignals.of(kit, stack.encoders(), stack.members(choices.unit()), units);
    List<Odds> odds = new ArrayList<>();
    for (int i = 0; i < documents.size(); i++) {
      List<float[]> rows = surface.features(UnitFeatures.of(units.get(i)), choices.unit());
      float[] plain = surface.score(rows, choices.unit(), choices.topic());
      odds.add(
          new Odds(
              stack.score(rows, plain, signals.get(i), choices.unit(), choices.topic()), plain));
    }
    return odds;
  }

  /** Answers every boundary, given that several people wrote each document. */
  List<BoundaryScores> find(List<SegmentedDocument> documents) {
    float threshold = stack.threshold(choices.unit(), choices.topic());
    return odds(documents).stream()
        .map(
            odds ->
                new BoundaryScores(
                    BoundaryScores.probabilities(odds.stacked()),
                    BoundaryScores.above(odds.stacked(), threshold),
                    OptionalDouble.empty(),
                    Map.of("surface", BoundaryScores.above(odds.surface(), threshold))))
        .toList();
  }
}
