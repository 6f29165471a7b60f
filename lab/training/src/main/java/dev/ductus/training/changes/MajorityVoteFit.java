package dev.ductus.training.changes;

import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.MajorityVote;
import dev.ductus.detectors.changes.model.NeuralSignals;
import dev.ductus.detectors.changes.model.TopicPrior;
import dev.ductus.metrics.measures.Measures;
import dev.ductus.training.changes.StackFit.Heard;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Fits the paper method's vote and override to each kind of document. */
final class MajorityVoteFit {
  /** Thresholds are tried in steps of one over this. */
  private static final int STEPS = 50;

  private MajorityVoteFit() {}

  static Map<Granularity, Map<TopicPrior, MajorityVote.Rule>> fit(
      List<Heard> documents, Consumer<String> scores) {
    Map<Granularity, Map<TopicPrior, MajorityVote.Rule>> rules = new EnumMap<>(Granularity.class);
    for (Granularity unit : Granularity.values()) {
      for (TopicPrior topic : TopicPrior.values()) {
        List<Heard> own =
            documents.stream()
                .filter(d -> d.example().unit() == unit)
                .filter(d -> topic == TopicPrior.UNKNOWN || d.example().topic() == topic)
                .toList();
        if (own.isEmpty()) {
          continue;
        }
        // The cut comes first. Fitted together, it sinks until every member votes for a change and
        // the override decides alone.
        List<Boolean> truth = own.stream().flatMap(d -> d.example().changes().stream()).toList();
        float cut = DecisionThreshold.best(deciding(own), truth).threshold();
        float threshold = 1;
        double best = Measures.macroF1(answers(own, cut, Float.POSITIVE_INFINITY), truth);
        for (int step = STEPS - 1; step > 0 && MajorityVote.overrides(topic); step--) {
          double score = Measures.macroF1(answers(own, cut, (float) step / STEPS), truth);
          if (score > best) {
            best = score;
            threshold = (float) step / STEPS;
          }
        }
        rules
            .computeIfAbsent(unit, unused -> new EnumMap<>(TopicPrior.class))
            .put(topic, new MajorityVote.Rule(cut, threshold));
        scores.accept(
            new DecisionThreshold(cut, best).describe(unit, topic)
                + String.format(Locale.ROOT, ", threshold %.2f", threshold));
      }
    }
    return rules;
  }

  private static List<Float> deciding(List<Heard> documents) {
    List<Float> odds = new ArrayList<>();
    for (Heard document : documents) {
      for (int i = 0; i < document.example().changes().size(); i++) {
        odds.add(MajorityVote.deciding(document.signals(), i));
      }
    }
    return odds;
  }

  private static List<Boolean> answers(List<Heard> documents, float cut, float threshold) {
    List<Boolean> answers = new ArrayList<>();
    for (Heard document : documents) {
      NeuralSignals signals = document.signals();
      for (int i = 0; i < document.example().changes().size(); i++) {
        answers.add(
            MajorityVote.deciding(signals, i) > cut
                && MajorityVote.cosine(signals, i) <= threshold);
      }
    }
    return answers;
  }
}
