package dev.ductus.detectors.changes.model;

import dev.ductus.learning.BoostedModel;
import dev.ductus.spi.Cancellation;
import dev.ductus.stylometry.habits.Habit;
import dev.ductus.stylometry.habits.Habits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** The classic member: trees over habits, wording and the n-grams that neighbours share. */
public record SurfaceFeatureModel(
    IdfTable rarity, HashedWordingModel wording, Map<Granularity, BoostedModel> scorers) {
  private static final List<Habit> COUNTED =
      Habits.all().stream().filter(habit -> habit.group() != Habit.Group.FUNCTION_WORD).toList();
  private static final List<Habit> TYPED =
      COUNTED.stream().filter(habit -> habit.group() == Habit.Group.TYPOGRAPHY).toList();

  /** How many units to either side a typing habit is looked for in. */
  private static final int MEMORY = 6;

  /** Where the features that the stack sees again end: lengths, wording and content words. */
  static final int SUMMARY = 36;

  /** Returns the features of each boundary, but for the topic's. */
  public static List<float[]> features(
      List<UnitFeatures> units, Granularity unit, IdfTable rarity, HashedWordingModel wording) {
    int boundaries = units.size() - 1;
    List<NeighbourSimilarities> bands = new ArrayList<>();
    for (Function<UnitFeatures, int[]> set : UnitFeatures.SETS) {
      bands.add(NeighbourSimilarities.of(units.stream().map(set).toList(), rarity::dot));
    }
    List<float[]> parts = new ArrayList<>();
    float[] totals = new float[boundaries];
    for (int i = 0; i < boundaries; i++) {
      Cancellation.check();
      parts.add(wording.score(HashedWordingModel.features(units.get(i), units.get(i + 1), unit)));
      for (float part : parts.get(i)) {
        totals[i] += part;
      }
    }
    float[] lengths = new float[units.size()];
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = (float) Math.log1p(units.get(i).characters);
    }
    List<float[]> rows = new ArrayList<>();
    for (int i = 0; i < boundaries; i++) {
      Cancellation.check();
      FeatureRow row =
          new FeatureRow().addAround(lengths, i, 2).add(Math.abs(lengths[i] - lengths[i + 1]));
      row.add(Math.min(lengths[i], lengths[i + 1])).add(Math.min(boundaries, 30));
      row.add(Math.min(i, 12)).add(Math.min(boundaries - 1 - i, 12)).add((i + 0.5) / boundaries);
      row.addAll(parts.get(i)).addAround(totals, i, 2);
      for (NeighbourSimilarities band : bands) {
        band.describe(i, row);
      }
      habits(units, i, row);
      rows.add(row.toArray());
    }
    return rows;
  }

  private static void habits(List<UnitFeatures> units, int left, FeatureRow row) {
    Habits before = units.get(left).habits;
    Habits after = units.get(left + 1).habits;
    for (Habit habit : COUNTED) {
      row.add(before.rate(habit)).add(after.rate(habit));
    }
    for (Habit habit : TYPED) {
      int back = distance(units, habit, left, -1);
      int forth = distance(units, habit, left + 1, 1);
      row.add(Math.min(back, forth)).add(Math.max(back, forth));
    }
    // A writer's keyboard gives curly marks or straight ones, so a switch lies between the nearest.
    int[] sides = {keyboard(units, left, -1), keyboard(units, left + 1, 1)};
    int gap = Math.abs(sides[0]) + Math.abs(sides[1]);
    row.add(gap == 0 ? 0 : (double) Integer.signum(sides[0] * sides[1]) / gap);
    for (Habit.Group group : Habit.Group.values()) {
      row.add(difference(before, after, group));
    }
  }

  private static int distance(List<UnitFeatures> units, Habit habit, int from, int direction) {
    for (int i = 0, at = from; i < MEMORY && at >= 0 && at < units.size(); i++, at += direction) {
      if (units.get(at).habits.count(habit) > 0) {
        return i;
      }
    }
    return MEMORY;
  }

  /** Returns one more than the distance to the nearest quote mark, negated if it is straight. */
  private static int keyboard(List<UnitFeatures> units, int from, int direction) {
    for (int i = 1, at = from; i <= MEMORY && at >= 0 && at < units.size(); i++, at += direction) {
      int lean = 0;
      for (Habit habit : TYPED) {
        int sign = habit.id().startsWith("curly") ? 1 : habit.id().startsWith("straight") ? -1 : 0;
        lean += sign * units.get(at).habits.count(habit);
      }
      if (lean != 0) {
        return Integer.signum(lean) * i;
      }
    }
    return 0;
  }

  private static double difference(Habits a, Habits b, Habit.Group group) {
    double sum = 0;
    for (Habit habit : Habits.all()) {
      if (habit.group() == group && a.count(habit) + b.count(habit) > 0) {
        double gap = Math.sqrt(a.rate(habit)) - Math.sqrt(b.rate(habit));
        sum += gap * gap;
      }
    }
    return sum;
  }

  /** Returns the rows with what is known of the topic added to each. */
  public static List<float[]> withTopic(List<float[]> rows, TopicPrior topic) {
    List<float[]> longer = new ArrayList<>();
    for (float[] row : rows) {
      Cancellation.check();
      float[] copy = Arrays.copyOf(row, row.length + 3);
      copy[row.length] = topic == TopicPrior.VARIED ? 1 : 0;
      copy[row.length + 1] = topic == TopicPrior.SIMILAR ? 1 : 0;
      copy[row.length + 2] = topic == TopicPrior.SAME ? 1 : 0;
      longer.add(copy);
    }
    return longer;
  }

  /** Returns the features of each boundary, but for the topic's. */
  public List<float[]> features(List<UnitFeatures> units, Granularity unit) {
    return features(units, unit, rarity, wording);
  }

  /** Returns the log odds of a change at each boundary that {@link #features} described. */
  public float[] score(List<float[]> rows, Granularity unit, TopicPrior topic) {
    return Objects.requireNonNull(scorers.get(unit)).score(withTopic(rows, topic));
  }
}
