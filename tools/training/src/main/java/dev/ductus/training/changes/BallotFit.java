package dev.ductus.training.changes;

import dev.ductus.detectors.changes.Topic;
import dev.ductus.detectors.changes.Unit;
import dev.ductus.detectors.changes.model.Ballot;
import dev.ductus.training.changes.StackFit.Heard;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Fits the paper method's vote and override to each kind of document. */
final class BallotFit {
  /** Thresholds are tried in steps of one over this. */
  private static final int STEPS = 50;

  private BallotFit() {}

  static Map<Unit, Map<Topic, Ballot.Rule>> fit(List<Heard> documents, Consumer<String> scores) {
    Map<Unit, Map<Topic, Ballot.Rule>> rules = new EnumMap<>(Unit.class);
    for (Unit unit : Unit.values()) {
      for (Topic topic : Topic.values()) {
        List<Heard> own =
            documents.stream()
                .filter(d -> d.example().unit() == unit)
                .filter(d -> topic == Topic.UNKNOWN || d.example().topic() == topic)
                .toList();
        if (own.isEmpty()) {
          continue;
        }
        float threshold = 1;
        Cut best = cut(own, threshold);
        for (int step = STEPS - 1; step > 0 && Ballot.overrides(topic); step--) {
          Cut cut = cut(own, (float) step / STEPS);
          if (cut.macroF1() > best.macroF1()) {
            best = cut;
            threshold = (float) step / STEPS;
          }
        }
        rules
            .computeIfAbsent(unit, unused -> new EnumMap<>(Topic.class))
            .put(topic, new Ballot.Rule(best.threshold(), threshold));
        scores.accept(
            best.describe(unit, topic) + String.format(Locale.ROOT, ", threshold %.2f", threshold));
      }
    }
    return rules;
  }

  private static Cut cut(List<Heard> documents, float threshold) {
    List<Float> odds = new ArrayList<>();
    List<Boolean> truth = new ArrayList<>();
    for (Heard document : documents) {
      for (int i = 0; i < document.example().changes().size(); i++) {
        boolean overridden = threshold < 1 && Ballot.cosine(document.signals(), i) > threshold;
        odds.add(overridden ? -Float.MAX_VALUE : Ballot.deciding(document.signals(), i));
      }
      truth.addAll(document.example().changes());
    }
    return Cut.best(odds, truth);
  }
}
