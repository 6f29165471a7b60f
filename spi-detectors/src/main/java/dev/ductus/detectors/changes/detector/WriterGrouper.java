package dev.ductus.detectors.changes.detector;

import dev.ductus.Analyzer;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.detectors.changes.model.BlockComparator;
import dev.ductus.detectors.changes.model.ProseBlock;
import dev.ductus.detectors.changes.model.ProsePieces;
import dev.ductus.detectors.changes.model.UnitFeatures;
import dev.ductus.spi.Cancellation;
import dev.ductus.stylometry.habits.HabitContrast;
import dev.ductus.stylometry.habits.Habits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Groups the runs between changes by writer, and says how the writers differ. */
final class WriterGrouper {
  /** How many of the latest writers a run is compared with, and how many writers are described. */
  private static final int MOST = 12;

  /** How many pieces stand for a writer: about as many words as the comparison has learnt on. */
  private static final int PIECES = 20;

  private static final int HABITS = 5;
  private static final double WEAKEST = 2;

  private WriterGrouper() {}

  /** Returns each unit's writer, from 1. A run joins the earlier writer that it is most like. */
  static List<Integer> of(
      Analyzer analyzer, BlockComparator comparison, List<String> units, List<Boolean> changes) {
    if (!changes.contains(true)) {
      return Collections.nCopies(units.size(), 1);
    }
    List<List<UnitFeatures>> known = new ArrayList<>();
    List<Integer> writers = new ArrayList<>();
    for (int start = 0, end = 1; end <= units.size(); end++) {
      Cancellation.check();
      if (end < units.size() && !changes.get(end - 1)) {
        continue;
      }
      List<UnitFeatures> run =
          UnitFeatures.of(ProsePieces.of(units.subList(start, end), analyzer).texts());
      int previous = start == 0 ? -1 : writers.get(start - 1) - 1;
      int best = known.size();
      double lowest = 0;
      for (int writer = Math.max(0, known.size() - MOST); writer < known.size(); writer++) {
        double ratio =
            writer == previous ? 0 : comparison.logRatio(latest(known.get(writer)), latest(run));
        if (ratio < lowest) {
          best = writer;
          lowest = ratio;
        }
      }
      if (best == known.size()) {
        known.add(new ArrayList<>());
      }
      known.get(best).addAll(run);
      writers.addAll(Collections.nCopies(end - start, best + 1));
      start = end;
    }
    return writers;
  }

  private static ProseBlock latest(List<UnitFeatures> pieces) {
    return new ProseBlock(pieces.subList(Math.max(0, pieces.size() - PIECES), pieces.size()));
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
