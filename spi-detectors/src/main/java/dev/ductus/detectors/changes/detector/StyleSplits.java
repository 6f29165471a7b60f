package dev.ductus.detectors.changes.detector;

import dev.ductus.detectors.changes.model.PassageScan;
import dev.ductus.detectors.changes.model.PassageScorer;
import dev.ductus.detectors.changes.model.PassageTrial;
import dev.ductus.detectors.changes.model.Run;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;

/**
 * Splits a document's blocks where the style changes: the likeliest run from the rest, and then
 * each of the two again. What surrounds a run stays one group, so the first writer returns.
 */
final class StyleSplits {
  /** A further split must be this much less likely by chance, or flags would spread. */
  private static final double FURTHER = 0.05;

  /** A shorter group is left whole, since no error rate is known for so little. */
  private static final int FEWEST_WORDS = 300;

  private static final int MOST_GROUPS = 8;

  /** A longer document is tested in overlapping sections, as long as those that were learnt. */
  private static final int SECTION_WORDS = 4000;

  /**
   * The likeliest way to part some blocks.
   *
   * @param edges for blocks that a run may start or end before, the chance that it does
   */
  record Split(List<Integer> rest, List<Integer> run, double pValue, Map<Integer, Double> edges) {
    /**
     * Returns about the logarithm of the chance that a run of a document's blocks is the passage.
     */
    double logChance(Run passage) {
      // A run inside the document has two edges, and one that reaches an end has one.
      double atAnEnd = Math.max(0, 2 - edges.values().stream().mapToDouble(e -> e).sum());
      int blocks = rest.size() + run.size();
      return IntStream.of(passage.start(), passage.end())
          .mapToDouble(edge -> edge % blocks == 0 ? atAnEnd : edges.getOrDefault(edge, 0.0))
          .map(chance -> Math.log(chance + 0.01))
          .sum();
    }
  }

  private final PassageTrial trial;

  StyleSplits(PassageTrial trial) {
    this.trial = trial;
  }

  /** Returns the likeliest split of these blocks, unless none has enough words on both sides. */
  Optional<Split> likeliest(List<Integer> blocks) {
    List<Run> sections = sections(blocks);
    return sections.stream()
        .flatMap(
            section ->
                trial
                    .of(section.of(blocks))
                    .map(outcome -> split(blocks, section, outcome, sections.size()))
                    .stream())
        .min(Comparator.comparingDouble(Split::pValue));
  }

  /**
   * Returns the further splits of some groups of blocks, each of a group that is whole till then.
   */
  List<Split> further(List<List<Integer>> groups, double falseAlarms) {
    List<Split> splits = new ArrayList<>();
    Queue<List<Integer>> open = new ArrayDeque<>(groups);
    while (!open.isEmpty() && groups.size() + splits.size() < MOST_GROUPS) {
      Optional.of(open.remove())
          .filter(group -> words(group) >= FEWEST_WORDS)
          .flatMap(this::likeliest)
          .filter(split -> split.pValue() <= FURTHER * falseAlarms)
          .ifPresent(
              split -> {
                splits.add(split);
                open.add(split.rest());
                open.add(split.run());
              });
    }
    return splits;
  }

  private int words(List<Integer> blocks) {
    return blocks.stream().mapToInt(block -> trial.blocks().get(block).words()).sum();
  }

  private List<Run> sections(List<Integer> blocks) {
    List<Run> sections = new ArrayList<>();
    for (int start = 0, end = 0; end < blocks.size(); start = (start + end + 1) / 2) {
      int words = 0;
      for (end = start; end < blocks.size() && end - start < PassageScan.MOST_BLOCKS; end++) {
        if (words >= SECTION_WORDS && end - start > 1) {
          break;
        }
        words += trial.blocks().get(blocks.get(end)).words();
      }
      sections.add(new Run(start, end));
    }
    return sections;
  }

  private static Split split(
      List<Integer> blocks, Run section, PassageTrial.Outcome outcome, int sections) {
    PassageScorer.Scores scores = outcome.scores();
    Map<Integer, Double> edges = new HashMap<>();
    for (int i = 0; i < scores.runs().size(); i++) {
      for (int edge : List.of(scores.runs().get(i).start(), scores.runs().get(i).end())) {
        if (edge < section.length()) {
          edges.merge(blocks.get(section.start() + edge), scores.chances()[i], Double::sum);
        }
      }
    }
    // A writer who holds the end of a section goes on until a further split says otherwise.
    int end = scores.best().end();
    Run run =
        new Run(
            section.start() + scores.best().start(),
            end == section.length() ? blocks.size() : section.start() + end);
    List<Integer> rest = new ArrayList<>(blocks);
    run.of(rest).clear();
    return new Split(rest, run.of(blocks), Math.min(1, sections * outcome.pValue()), edges);
  }
}
