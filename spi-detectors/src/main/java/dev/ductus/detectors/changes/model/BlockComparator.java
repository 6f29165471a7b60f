package dev.ductus.detectors.changes.model;

import com.google.common.collect.Lists;
import dev.ductus.learning.BoostedModel;
import dev.ductus.stylometry.habits.Habit;
import dev.ductus.stylometry.habits.Habits;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Weighs whether two blocks of prose have different writers.
 *
 * @param dispersions one for each habit
 * @param whole weighs all the features, and so the topic too
 * @param style weighs only the features of the habits
 */
public record BlockComparator(
    IdfTable rarity, List<HabitDispersion> dispersions, BoostedModel whole, BoostedModel style) {
  /** The prior that a second writer keeps to the topic so closely that it tells nothing. */
  private static final double SAME_TOPIC = 0.1;

  private static final int SIZES = 3;

  /** Returns the features of two blocks. Their order does not matter. */
  private static float[] features(
      ProseBlock a, ProseBlock b, IdfTable rarity, List<HabitDispersion> dispersions) {
    double share = a.share(b);
    double balance = share * (1 - share);
    // Held within what training saw, since the model bends with it.
    double words = Math.max(25, Math.min(500, (a.habits.words() + b.habits.words()) * balance));
    double size = Math.log(words / 100);
    FeatureRow row =
        new FeatureRow().add(size).add(size * size).add(Math.log(Math.max(0.2, 4 * balance)));
    for (Habit.Group group : Habit.Group.values()) {
      double sum = 0;
      for (Habit habit : Habits.all()) {
        if (habit.group() == group) {
          HabitDispersion dispersion = dispersions.get(habit.index());
          sum += dispersion.evidence(a.habits.count(habit), b.habits.count(habit), share);
        }
      }
      row.add(HabitDispersion.discounted(sum));
    }
    for (Function<UnitFeatures, int[]> set : UnitFeatures.SETS) {
      // The root, since little overlap against none says more than much against some.
      double overlap =
          Math.sqrt(
              rarity.cosine(
                  Lists.transform(a.pieces, set::apply), Lists.transform(b.pieces, set::apply)));
      row.add(overlap).add(overlap * size);
    }
    return row.toArray();
  }

  /** Returns those of the features that {@code style} weighs. */
  private static float[] ofStyle(float[] features) {
    return Arrays.copyOf(features, SIZES + Habit.Group.values().length);
  }

  /** Returns the log likelihood ratio of two writers to one. */
  double logRatio(ProseBlock a, ProseBlock b) {
    float[] features = features(a, b, rarity, dispersions);
    return Math.log(
        (1 - SAME_TOPIC) * Math.exp(whole.score(features))
            + SAME_TOPIC * Math.exp(style.score(ofStyle(features))));
  }
}
