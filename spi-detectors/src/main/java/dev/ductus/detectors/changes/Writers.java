package dev.ductus.detectors.changes;

import dev.ductus.Operators;
import dev.ductus.detectors.changes.model.Block;
import dev.ductus.detectors.changes.model.Prose;
import dev.ductus.detectors.changes.model.Rarity;
import dev.ductus.detectors.changes.model.Verdict;
import dev.ductus.stylometry.habits.Contrast;
import dev.ductus.stylometry.habits.Habits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Groups the runs between changes by writer, and says how the writers differ. */
final class Writers {
  /** How many of the latest writers a run is compared with, and how many writers are described. */
  private static final int MOST = 12;

  private static final int HABITS = 5;
  private static final double WEAKEST = 2;

  private Writers() {}

  /** Returns each unit's writer, from 1. A run joins the earlier writer that it is most like. */
  static List<Integer> of(
      Operators kit, Verdict verdict, Rarity rarity, List<String> units, List<Boolean> changes) {
    if (!changes.contains(true)) {
      return Collections.nCopies(units.size(), 1);
    }

    List<Block> known = new ArrayList<>();
    List<Integer> writers = new ArrayList<>();
    for (int start = 0, end = 1; end <= units.size(); end++) {
      if (end < units.size() && !changes.get(end - 1)) {
        continue;
      }
      List<String> pieces = Prose.of(units.subList(start, end), kit.analyzer()).texts();
      Block run =
          Block.sum(
              Prose.blocks(
                  kit, verdict.encoders(), rarity, pieces.isEmpty() ? List.of("") : pieces));
      int previous = start == 0 ? -1 : writers.get(start - 1) - 1;
      int best = known.size();
      double lowest = 0;
      for (int writer = Math.max(0, known.size() - MOST); writer < known.size(); writer++) {
        double ratio = verdict.comparison().logRatio(known.get(writer), run);
        if (writer != previous && ratio < lowest) {
          best = writer;
          lowest = ratio;
        }
      }
      if (best == known.size()) {
        known.add(run);
      } else {
        known.set(best, known.get(best).plus(run));
      }
      writers.addAll(Collections.nCopies(end - start, best + 1));
      start = end;
    }
    return writers;
  }

  /** Returns the habits that each writer shows more than the others do, strongest first. */
  static List<ChangeReport.Difference> differences(List<String> units, List<Integer> writers) {
    int count = Collections.max(writers);
    List<ChangeReport.Difference> differences = new ArrayList<>();
    List<Habits> habits = count == 1 ? List.of() : units.stream().map(Habits::of).toList();
    for (int writer = 1; count > 1 && writer <= Math.min(count, MOST); writer++) {
      List<Habits> own = new ArrayList<>();
      List<Habits> others = new ArrayList<>();
      for (int i = 0; i < units.size(); i++) {
        (writers.get(i) == writer ? own : others).add(habits.get(i));
      }
      int who = writer;
      Contrast.between(own, others).stream()
          .filter(contrast -> contrast.strength() >= WEAKEST)
          .limit(HABITS)
          .forEach(contrast -> differences.add(difference(who, contrast)));
    }
    return differences;
  }

  private static ChangeReport.Difference difference(int writer, Contrast contrast) {
    return new ChangeReport.Difference(
        writer,
        contrast.habit().name(),
        contrast.here().perThousandWords(),
        contrast.elsewhere().perThousandWords(),
        contrast.strength());
  }
}
