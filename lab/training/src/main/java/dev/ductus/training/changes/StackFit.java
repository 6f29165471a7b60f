package dev.ductus.training.changes;

import com.google.common.collect.Lists;
import dev.ductus.Operators;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.NeuralSignals;
import dev.ductus.detectors.changes.model.StackedModel;
import dev.ductus.detectors.changes.model.SurfaceFeatureModel;
import dev.ductus.detectors.changes.model.TopicPrior;
import dev.ductus.detectors.changes.model.UnitFeatures;
import dev.ductus.learning.BoostedModel;
import dev.ductus.learning.GradientBoosting;
import dev.ductus.learning.LabelledRows;
import dev.ductus.learning.StandardizedLogistic;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Fits a stack on documents that its members have not learnt. */
final class StackFit {
  private static final int FOLDS = 3;
  private static final int SLICE = 100;
  private static final double RIDGE = 30;
  private static final GradientBoosting BOOSTING = new GradientBoosting(200, 4, 0.04, 40);

  /** A document, and what the encoders and pair classifiers say of it. */
  record Heard(TrainingDocument example, NeuralSignals signals) {}

  private record Place(TopicPrior topic, int fold) {}

  private StackFit() {}

  static List<Heard> hear(
      Operators kit, List<String> encoders, List<String> members, List<TrainingDocument> examples) {
    List<Heard> heard = new ArrayList<>();
    for (List<TrainingDocument> slice : Lists.partition(examples, SLICE)) {
      List<NeuralSignals> signals =
          NeuralSignals.of(
              kit, encoders, members, slice.stream().map(TrainingDocument::units).toList());
      for (int i = 0; i < slice.size(); i++) {
        heard.add(new Heard(slice.get(i), signals.get(i)));
      }
      kit.settings().progress().update("Running the members", heard.size(), examples.size());
    }
    return heard;
  }

  /**
   * Fits these units, and tells {@code scores} the cross-validated macro F1 of each unit and topic.
   */
  static StackedModel fit(
      Operators kit,
      SurfaceFeatureModel surface,
      List<String> encoders,
      Map<Granularity, List<String>> members,
      Set<Granularity> units,
      List<TrainingDocument> examples,
      Consumer<String> scores) {
    long seed = kit.settings().seed();
    Map<Granularity, BoostedModel> scorers = new EnumMap<>(Granularity.class);
    Map<Granularity, Map<TopicPrior, Float>> thresholds = new EnumMap<>(Granularity.class);
    for (Granularity unit : units) {
      List<Heard> documents =
          hear(
              kit,
              encoders,
              members.getOrDefault(unit, List.of()),
              TrainingDocument.preferring(unit, examples));
      LabelledRows rows = new LabelledRows();
      List<Place> places = new ArrayList<>();
      for (Heard document : documents) {
        TrainingDocument example = document.example();
        List<float[]> plain = surface.features(UnitFeatures.of(example.units()), unit);
        for (TopicPrior topic : EnumSet.of(example.topic(), TopicPrior.UNKNOWN)) {
          float[] odds = surface.score(plain, unit, topic);
          rows.add(
              StackedModel.features(plain, odds, document.signals(), topic), example.changes());
          plain.forEach(row -> places.add(new Place(topic, example.lot() % FOLDS)));
        }
      }
      float[] unseen = crossValidate(rows, places, seed);
      Map<TopicPrior, Float> cuts = new EnumMap<>(TopicPrior.class);
      for (TopicPrior topic : TopicPrior.values()) {
        List<Integer> at =
            IntStream.range(0, rows.size())
                .filter(i -> places.get(i).topic() == topic)
                .boxed()
                .toList();
        if (!at.isEmpty()) {
          DecisionThreshold cut =
              DecisionThreshold.best(
                  Lists.transform(at, i -> unseen[i]), Lists.transform(at, rows.labels()::get));
          cuts.put(topic, cut.threshold());
          scores.accept(cut.describe(unit, topic));
        }
      }
      scorers.put(unit, fit(rows, seed));
      thresholds.put(unit, cuts);
    }
    return new StackedModel(encoders, members, scorers, thresholds);
  }

  private static float[] crossValidate(LabelledRows rows, List<Place> places, long seed) {
    float[] scores = new float[rows.size()];
    for (int fold = 0; fold < FOLDS; fold++) {
      int out = fold;
      LabelledRows others = rows.where(i -> places.get(i).fold() != out);
      BoostedModel scorer = fit(others.size() == 0 ? rows : others, seed);
      for (int i = 0; i < scores.length; i++) {
        if (places.get(i).fold() == out) {
          scores[i] = scorer.score(rows.features().get(i));
        }
      }
    }
    return scores;
  }

  private static BoostedModel fit(LabelledRows rows, long seed) {
    return BOOSTING.fit(rows, StandardizedLogistic.fit(rows, RIDGE), seed);
  }
}
