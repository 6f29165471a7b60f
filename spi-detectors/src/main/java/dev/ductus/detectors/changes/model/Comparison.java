package dev.ductus.detectors.changes.model;

import dev.ductus.stylometry.habits.Habit;
import dev.ductus.stylometry.habits.Habits;
import java.util.List;

/**
 * Weighs whether two blocks of prose have different writers.
 *
 * @param dispersions one for each habit
 */
public record Comparison(List<Dispersion> dispersions, Scorer scorer) {
  /** Returns the features of two blocks. Their order does not matter. */
  public static float[] features(Block a, Block b, List<Dispersion> dispersions) {
    double share = (a.words + 1.0) / (a.words + b.words + 2);
    // Held within what training saw, since the model bends with it.
    double words = Math.max(25, Math.min(500, (a.words + b.words + 2) * share * (1 - share)));
    double size = Math.log(words / 100);
    Row row = new Row().add(size).add(size * size);
    for (Habit.Group group : Habit.Group.values()) {
      double sum = 0;
      for (Habit habit : Habits.all()) {
        if (habit.group() == group) {
          int i = habit.index();
          sum += dispersions.get(i).evidence(a.counts[i], b.counts[i], share);
        }
      }
      // Habits are not independent, so much evidence of one sort counts for less than its sum.
      row.add(Math.signum(sum) * Math.log1p(Math.abs(sum) / 2));
    }
    for (int view = 0; view < a.sums.length; view++) {
      float[] x = a.sums[view];
      float[] y = b.sums[view];
      double cosine = Band.dot(x, y) / Math.sqrt(1e-9 + Band.dot(x, x) * Band.dot(y, y));
      row.add(cosine).add(cosine * size);
    }
    return row.toArray();
  }

  /** Returns the log likelihood ratio of two writers to one. */
  public double logRatio(Block a, Block b) {
    return scorer.score(features(a, b, dispersions));
  }
}
