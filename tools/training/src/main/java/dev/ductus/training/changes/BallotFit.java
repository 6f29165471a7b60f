package dev.ductus.training.changes;

import dev.ductus.detectors.changes.model.Ballot;
import dev.ductus.detectors.changes.model.Signals;
import dev.ductus.detectors.changes.model.Topic;
import dev.ductus.detectors.changes.model.Unit;
import dev.ductus.metrics.measures.Measures;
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
        // The cut comes first. Fitted together, it sinks until every member votes for a change and
        // the override decides alone.
        List<Boolean> truth = own.stream().flatMap(d -> d.example().changes().stream()).toList();
        float cut = Cut.best(deciding(own), truth).threshold();
        float threshold = 1;
        double best = Measures.macroF1(answers(own, cut, Float.POSITIVE_INFINITY), truth);
        for (int step = STEPS - 1; step > 0 && Ballot.overrides(topic); step--) {
          double score = Measures.macroF1(answers(own, cut, (float) step / STEPS), truth);
          if (score > best) {
            best = score;
            threshold = (float) step / STEPS;
          }
        }
        rules
            .computeIfAbsent(unit, unused -> new EnumMap<>(Topic.class))
            .put(topic, new Ballot.Rule(cut, threshold));
        scores.accept(
            new Cut(cut, best).describe(unit, topic)
                + String.format(Locale.ROOT, ", threshold %.2f", threshold));
      }
    }
    return rules;
  }

  private static List<Float> deciding(List<Heard> documents) {
    List<Float> odds = new ArrayList<>();
    for (Heard document : documents) {
      for (int i = 0; i < document.example().changes().size(); i++) {
        odds.add(Ballot.deciding(document.signals(), i));
      }
    }
    return odds;
  }

  private static List<Boolean> answers(List<Heard> documents, float cut, float threshold) {
    List<Boolean> answers = new ArrayList<>();
    for (Heard document : documents) {
      Signals signals = document.signals();
      for (int i = 0; i < document.example().changes().size(); i++) {
        answers.add(Ballot.deciding(signals, i) > cut && Ballot.cosine(signals, i) <= threshold);
      }
    }
    return answers;
  }
}
