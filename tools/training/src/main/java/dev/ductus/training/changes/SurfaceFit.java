package dev.ductus.training.changes;

import com.google.common.collect.Iterables;
import dev.ductus.Settings;
import dev.ductus.detectors.changes.model.Rarity;
import dev.ductus.detectors.changes.model.Reading;
import dev.ductus.detectors.changes.model.Surface;
import dev.ductus.detectors.changes.model.Topic;
import dev.ductus.detectors.changes.model.Unit;
import dev.ductus.detectors.changes.model.Wording;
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

  static Surface fit(List<Example> examples, Settings settings) {
    List<String> texts = examples.stream().flatMap(example -> example.units().stream()).toList();
    Rarity rarity = Rarity.of(Iterables.transform(texts, Reading::new));
    // The trees must see the wording model's answers on documents that it has not learnt.
    List<Wording> wordings = wordings(examples, settings.seed());
    Random random = new Random(settings.seed());
    Map<Unit, BoostedModel> scorers = new EnumMap<>(Unit.class);
    for (Unit unit : Unit.values()) {
      settings.progress().update("Surface trees", scorers.size(), Unit.values().length);
      LabelledRows rows = new LabelledRows();
      for (Example example : Example.preferring(unit, examples)) {
        Wording wording = wordings.get(example.lot() % FOLDS);
        List<float[]> features =
            Surface.features(Reading.of(example.units()), example.unit(), rarity, wording);
        Topic topic = random.nextDouble() < TOPIC_HIDDEN ? Topic.UNKNOWN : example.topic();
        rows.add(Surface.withTopic(features, topic), example.changes());
      }
      scorers.put(unit, BOOSTING.fit(rows, settings.seed()));
    }
    settings.progress().update("Surface trees", scorers.size(), scorers.size());
    return new Surface(rarity, wordings.get(FOLDS), scorers);
  }

  /** Returns a model without each fold, and last a model of everything. */
  private static List<Wording> wordings(List<Example> examples, long seed) {
    WordingFit fit = new WordingFit(examples, seed);
    return IntStream.rangeClosed(0, FOLDS)
        .mapToObj(fold -> fit.fit(lot -> lot % FOLDS != fold))
        .toList();
  }
}
