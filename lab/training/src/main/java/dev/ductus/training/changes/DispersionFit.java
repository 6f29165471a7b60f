package dev.ductus.training.changes;

import com.google.common.primitives.Doubles;
import dev.ductus.detectors.changes.model.HabitDispersion;
import dev.ductus.spi.Cancellation;
import dev.ductus.stylometry.habits.Habit;
import dev.ductus.stylometry.habits.Habits;
import java.util.List;
import java.util.stream.DoubleStream;

/** Learns how much more unevenly each habit falls on two writers' texts than on one writer's. */
final class DispersionFit {
  /** The log likelihood by which a habit must tell writers apart, to count at all. */
  private static final double SUPPORT = 2;

  private static final double[] GRID =
      DoubleStream.iterate(0.25, c -> c < 2000, c -> c * 1.4).toArray();

  /** The habits of two texts, and whether their writers differ. */
  record Pair(Habits a, Habits b, boolean apart) {}

  private DispersionFit() {}

  static List<HabitDispersion> fit(List<Pair> pairs) {
    return Habits.all().stream().map(habit -> dispersion(habit, pairs)).toList();
  }

  private static HabitDispersion dispersion(Habit habit, List<Pair> pairs) {
    Cancellation.check();
    double[][] fits = new double[2][GRID.length];
    for (Pair pair : pairs) {
      int left = pair.a().count(habit);
      int right = pair.b().count(habit);
      double share = (pair.a().words() + 1.0) / (pair.a().words() + pair.b().words() + 2);
      for (int i = 0; left + right > 1 && i < GRID.length; i++) {
        fits[pair.apart() ? 1 : 0][i] += HabitDispersion.logLikelihood(left, right, share, GRID[i]);
      }
    }
    int together = Doubles.indexOf(fits[0], Doubles.max(fits[0]));
    int apart = Doubles.indexOf(fits[1], Doubles.max(fits[1]));
    // How a block ends is where we cut it.
    boolean counts =
        !habit.id().contains("final-")
            && Math.min(fits[1][apart] - fits[1][together], fits[0][together] - fits[0][apart])
                >= SUPPORT;
    return new HabitDispersion((float) GRID[together], (float) GRID[counts ? apart : together]);
  }
}
