package dev.ductus.training.changes;

import com.google.common.collect.Iterables;
import dev.ductus.Settings;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.HashedWordingModel;
import dev.ductus.detectors.changes.model.IdfTable;
import dev.ductus.detectors.changes.model.SurfaceFeatureModel;
import dev.ductus.detectors.changes.model.TopicPrior;
import dev.ductus.detectors.changes.model.UnitFeatures;
import dev.ductus.learning.BoostedModel;
import dev.ductus.learning.GradientBoosting;
import dev.ductus.learning.LabelledRows;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Fits the classic member. */
final class SurfaceFit {
  private static final int FOLDS = 5;
  private static final double TOPIC_HIDDEN = 0.2;
  private static final GradientBoosting BOOSTING = new GradientBoosting(500, 6, 0.05, 20);

  private SurfaceFit() {}

  static SurfaceFeatureModel fit(List<TrainingDocument> examples, Settings settings) {
    List<String> texts = examples.stream().flatMap(example -> example.units().stream()).toList();
    IdfTable rarity = IdfTable.of(Iterables.transform(texts, UnitFeatures::new));
    // The trees must see the wording model's answers on documents that it has not learnt.
    List<HashedWordingModel> wordings = wordings(examples, settings.seed());
    Random random = new Random(settings.seed());
    Map<Granularity, BoostedModel> scorers = new EnumMap<>(Granularity.class);
    for (Granularity unit : Granularity.values()) {
      settings.progress().update("Surface trees", scorers.size(), Granularity.values().length);
      LabelledRows rows = new LabelledRows();
      for (TrainingDocument example : TrainingDocument.preferring(unit, examples)) {
        HashedWordingModel wording = wordings.get(example.lot() % FOLDS);
        List<float[]> features =
            SurfaceFeatureModel.features(
                UnitFeatures.of(example.units()), example.unit(), rarity, wording);
        TopicPrior topic =
            random.nextDouble() < TOPIC_HIDDEN ? TopicPrior.UNKNOWN : example.topic();
        rows.add(SurfaceFeatureModel.withTopic(features, topic), example.changes());
      }
      scorers.put(unit, BOOSTING.fit(rows, settings.seed()));
    }
    settings.progress().update("Surface trees", scorers.size(), scorers.size());
    return new SurfaceFeatureModel(rarity, wordings.get(FOLDS), scorers);
  }

  /** Returns a model without each fold, and last a model of everything. */
  private static List<HashedWordingModel> wordings(List<TrainingDocument> examples, long seed) {
    WordingFit fit = new WordingFit(examples, seed);
    return IntStream.rangeClosed(0, FOLDS)
        .mapToObj(fold -> fit.fit(lot -> lot % FOLDS != fold))
        .toList();
  }
}
