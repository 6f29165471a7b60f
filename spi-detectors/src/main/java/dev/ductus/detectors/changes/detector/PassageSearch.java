package dev.ductus.detectors.changes.detector;

import com.google.common.primitives.Ints;
import dev.ductus.detectors.changes.model.ProsePieces;
import dev.ductus.detectors.changes.model.Run;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The search of one document's blocks for passages by a chat model or another writer. The two tests
 * share the false-alarm rate, so that it holds for both together.
 */
final class PassageSearch {
  static final double MACHINE_SHARE = 0.2;

  /** The group of every passage that reads like a chat model's. */
  static final int MACHINE = -1;

  /**
   * What a p-value is divided by if the passage is less like the writer's earlier work than the
   * rest is. Otherwise it is divided by 2 less this, so in honest work the two cancel.
   */
  private static final double UNLIKE_KNOWN = 1.25;

  /** A first or last block this short is a greeting, a title or a name, and is no passage's. */
  private static final int GREETING_WORDS = 15;

  /** The p-values of mixed documents are taken to follow Beta(this, 1). */
  private static final double MIXED = 0.25;

  private final int[] words;
  private final Optional<double[]> likeness;
  private final int[] groups;
  private final double[] edges;
  private double pValue = 1;

  /**
   * Starts with all blocks in group 0, given how like the earlier work each is, if that is known.
   */
  PassageSearch(List<String> blocks, Optional<double[]> likeness) {
    this.words = blocks.stream().mapToInt(ProsePieces::words).toArray();
    this.likeness = likeness;
    this.groups = new int[words.length];
    this.edges = new double[words.length + 1];
  }

  /** Groups the blocks, and returns false if no run has enough words on both sides. */
  boolean run(MachinePassages machine, StyleSplits style, double falseAlarms) {
    Optional<StyleSplits.Split> first = style.likeliest(blocksOf(0));
    if (first.isEmpty()) {
      return false;
    }
    StyleSplits.Split likeliest = first.get();
    double byStyle = likeliest.pValue() / (1 - MACHINE_SHARE) / weight(likeliest);
    List<MachinePassages.Found> passages = machine.find(MACHINE_SHARE * falseAlarms);
    for (MachinePassages.Found found : passages) {
      Run run =
          passages.size() == 1 ? machine.place(found.run(), likeliest::logChance) : found.run();
      Arrays.fill(groups, run.start(), run.end(), MACHINE);
      note(
          Math.min(found.pValue() / MACHINE_SHARE, byStyle),
          Map.of(run.start(), 1.0, run.end(), 1.0));
    }
    List<List<Integer>> open = List.of(blocksOf(0));
    if (passages.isEmpty()) {
      note(byStyle, likeliest.edges());
      if (pValue > falseAlarms) {
        return true;
      }
      part(likeliest);
      open = List.of(likeliest.rest(), likeliest.run());
    }
    for (StyleSplits.Split split : style.further(open, falseAlarms)) {
      raise(split.pValue(), split.edges());
      part(split);
    }
    int owner = owner();
    for (int end : List.of(0, groups.length - 1)) {
      groups[end] = words[end] < GREETING_WORDS ? owner : groups[end];
    }
    return true;
  }

  private double weight(StyleSplits.Split split) {
    if (likeness.isEmpty()) {
      return 1;
    }
    boolean runIsShorter = words(split.run()) <= words(split.rest());
    boolean runIsLessAlike = likeness(split.run()) < likeness(split.rest());
    return runIsShorter == runIsLessAlike ? UNLIKE_KNOWN : 2 - UNLIKE_KNOWN;
  }

  private void part(StyleSplits.Split split) {
    int group = Ints.max(groups) + 1;
    split.run().forEach(block -> groups[block] = group);
  }

  private void note(double p, Map<Integer, Double> chances) {
    pValue = Math.min(pValue, p);
    raise(Math.min(1, p), chances);
  }

  private void raise(double p, Map<Integer, Double> chances) {
    double mixed = MIXED / (MIXED + Math.pow(p, 1 - MIXED));
    chances.forEach(
        (edge, chance) -> edges[edge] = Math.max(edges[edge], mixed * Math.min(1, chance)));
  }

  /** Returns the share of honest documents that look as mixed. */
  double pValue() {
    return pValue;
  }

  /** Returns a block's group. */
  int group(int block) {
    return groups[block];
  }

  /** Returns the probability that the writer changes before a block. */
  double edge(int block) {
    return edges[block];
  }

  /**
   * Returns the group that is taken for the document's own writer: the one most like the earlier
   * work, or else one that both opens and closes the document, or else the longest.
   */
  int owner() {
    if (likeness.isEmpty() && groups[0] != MACHINE && groups[0] == groups[groups.length - 1]) {
      return groups[0];
    }
    return Arrays.stream(groups)
        .filter(group -> group != MACHINE)
        .distinct()
        .boxed()
        .max(
            Comparator.comparingDouble(
                group -> likeness.isEmpty() ? words(blocksOf(group)) : likeness(blocksOf(group))))
        .orElseThrow();
  }

  private List<Integer> blocksOf(int group) {
    return IntStream.range(0, groups.length).filter(i -> groups[i] == group).boxed().toList();
  }

  private int words(List<Integer> blocks) {
    return blocks.stream().mapToInt(block -> words[block]).sum();
  }

  private double likeness(List<Integer> blocks) {
    double[] each = likeness.orElseThrow();
    return blocks.stream().mapToDouble(block -> words[block] * each[block]).sum() / words(blocks);
  }
}
