package dev.ductus.detectors.changes.detector;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.spi.Cancellation;
import dev.ductus.stylometry.habits.HabitContrast;
import dev.ductus.stylometry.habits.Habits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;

/** Groups the runs between changes by writer, and says how the writers differ. */
final class WriterGrouper {
  /** How many of the latest writers a run is compared with, and how many writers are described. */
  private static final int MOST = 12;

  private static final int HABITS = 5;
  private static final double WEAKEST = 2;

  private WriterGrouper() {}

  /** Returns each unit's writer, from 1, given where the writer changes. */
  static List<Integer> of(
      ToDoubleBiFunction<List<String>, List<String>> apart,
      List<String> units,
      List<Boolean> changes) {
    List<Integer> runs = new ArrayList<>(List.of(0));
    changes.forEach(change -> runs.add(runs.get(runs.size() - 1) + (change ? 1 : 0)));
    return merged(apart, units, runs, -1);
  }

  /**
   * Returns each unit's writer, from 1. A group of units joins the earlier writer that it is most
   * like, of those that it does not touch.
   *
   * @param apart the log odds that two lists of units have different writers
   * @param alone a group that joins none, and that none joins
   */
  static List<Integer> merged(
      ToDoubleBiFunction<List<String>, List<String>> apart,
      List<String> units,
      List<Integer> groups,
      int alone) {
    Map<Integer, List<Integer>> members = new LinkedHashMap<>();
    for (int i = 0; i < units.size(); i++) {
      members.computeIfAbsent(groups.get(i), group -> new ArrayList<>()).add(i);
    }
    List<List<String>> known = new ArrayList<>();
    Set<Integer> closed = new HashSet<>();
    // With a margin at each end, and 0 where no writer is known yet.
    int[] writers = new int[units.size() + 2];
    members.forEach(
        (group, own) -> {
          Cancellation.check();
          List<String> texts = Lists.transform(own, units::get);
          Set<Integer> barred = new HashSet<>(closed);
          own.forEach(unit -> Collections.addAll(barred, writers[unit], writers[unit + 2]));
          int best = known.size() + 1;
          double lowest = 0;
          for (int writer = Math.max(0, known.size() - MOST) + 1;
              writer <= known.size();
              writer++) {
            boolean open = group != alone && !barred.contains(writer);
            double ratio = open ? apart.applyAsDouble(known.get(writer - 1), texts) : 0;
            if (ratio < lowest) {
              best = writer;
              lowest = ratio;
            }
          }
          if (best > known.size()) {
            known.add(new ArrayList<>());
          }
          known.get(best - 1).addAll(texts);
          if (group == alone) {
            closed.add(best);
          }
          for (int unit : own) {
            writers[unit + 1] = best;
          }
        });
    return Ints.asList(writers).subList(1, units.size() + 1);
  }

  /** Returns the habits that each writer shows more than the others do, strongest first. */
  static List<ChangeReport.Difference> differences(List<String> units, List<Integer> writers) {
    int count = Collections.max(writers);
    List<ChangeReport.Difference> differences = new ArrayList<>();
    if (count == 1) {
      return differences;
    }
    List<Habits> habits = new ArrayList<>();
    for (String unit : units) {
      Cancellation.check();
      habits.add(Habits.of(unit));
    }
    for (int writer = 1; writer <= Math.min(count, MOST); writer++) {
      Cancellation.check();
      List<Habits> own = new ArrayList<>();
      List<Habits> others = new ArrayList<>();
      for (int i = 0; i < units.size(); i++) {
        (writers.get(i) == writer ? own : others).add(habits.get(i));
      }
      int who = writer;
      HabitContrast.between(own, others).stream()
          .filter(contrast -> contrast.strength() >= WEAKEST)
          .limit(HABITS)
          .forEach(contrast -> differences.add(difference(who, contrast)));
    }
    return differences;
  }

  private static ChangeReport.Difference difference(int writer, HabitContrast contrast) {
    return new ChangeReport.Difference(
        writer,
        contrast.habit().name(),
        contrast.here().perThousandWords(),
        contrast.elsewhere().perThousandWords(),
        contrast.strength());
  }
}
