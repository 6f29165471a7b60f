package dev.ductus.detectors.changes.model;

import dev.ductus.spi.Cancellation;
import dev.ductus.stylometry.habits.Habit;
import dev.ductus.stylometry.habits.Habits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sets every run of a document's blocks against all the rest. The first block is always among the
 * rest, since a run and the rest are the same split. The cost is cubic in the blocks.
 */
public final class PassageScan {
  /** The most blocks that should be scanned at once. */
  public static final int MOST_BLOCKS = 40;

  /** Fewer words than this on either side tell nothing. */
  private static final int FEWEST_WORDS = 40;

  /** How many of the first features give the sides' sizes, and how many then the split's shape. */
  private static final int SIZES = 3;

  private static final int SHAPES = 6;

  /** Habits common enough that a learner can weigh each by itself. */
  private static final List<Habit> COMMON =
      Stream.of(
              ("stop comma comma-before-and comma-after-opener no-comma-after-opener semicolon"
                   + " question parenthesis hyphen no-space-after-mark space-before-mark"
                   + " lower-case-i lower-case-start capitalised contraction full-form numeral"
                   + " missing-apostrophe opens-with-conjunction short-word long-word"
                   + " very-long-word abstract-ending ending-ed word:i word:you word:we word:the")
                  .split(" "))
          .map(id -> Habits.all().stream().filter(h -> h.id().equals(id)).findAny().orElseThrow())
          .toList();

  private final List<WeightedBlock> blocks;
  private final List<HabitDispersion> dispersions;
  private final List<BlockOverlap> overlaps;
  private final List<Run> runs;

  /** The words, and the counts of each habit, before each block. */
  private final int[] words;

  private final int[][] counts;

  /** Prepares to describe the runs of these blocks, given a dispersion for each habit. */
  public PassageScan(List<WeightedBlock> blocks, List<HabitDispersion> dispersions) {
    this.blocks = List.copyOf(blocks);
    this.dispersions = dispersions;
    int n = blocks.size();
    overlaps =
        IntStream.range(0, BlockReading.CHANNELS)
            .mapToObj(channel -> new BlockOverlap(this.blocks, channel))
            .toList();
    words = new int[n + 1];
    counts = new int[n + 1][];
    Habits sum = Habits.NONE;
    counts[0] = sum.counts();
    for (int i = 0; i < n; i++) {
      words[i + 1] = words[i] + blocks.get(i).words;
      sum = sum.plus(blocks.get(i).habits);
      counts[i + 1] = sum.counts();
    }
    runs = runs(blocks.stream().mapToInt(WeightedBlock::words).toArray());
  }

  /** Returns the runs that have enough words on both sides, given each block's words. */
  static List<Run> runs(int[] words) {
    int total = Arrays.stream(words).sum();
    List<Run> runs = new ArrayList<>();
    for (int start = 1; start < words.length; start++) {
      for (int end = start + 1, inside = 0; end <= words.length; end++) {
        inside += words[end - 1];
        if (Math.min(inside, total - inside) >= FEWEST_WORDS) {
          runs.add(new Run(start, end));
        }
      }
    }
    return List.copyOf(runs);
  }

  /** Returns the runs that have enough words on both sides. There may be none. */
  public List<Run> runs() {
    return runs;
  }

  /** Returns the number of words. */
  public int words() {
    return words[blocks.size()];
  }

  /** Returns whether a run ends the document. */
  public boolean ends(Run run) {
    return run.end() == blocks.size();
  }

  /**
   * Returns features with zeros for how closely each side holds together, and for the shape of the
   * split. A change of topic moves those as much as a change of writer does.
   */
  public static float[] withoutCohesion(float[] features) {
    float[] kept = features.clone();
    Arrays.fill(kept, SIZES, SIZES + SHAPES, 0);
    for (int channel = 0; channel < BlockReading.CHANNELS; channel++) {
      int first = SIZES + SHAPES + channel * BlockOverlap.FEATURES;
      Arrays.fill(kept, first + BlockOverlap.LEVELS, first + BlockOverlap.FEATURES, 0);
    }
    return kept;
  }

  /** Describes one run against the rest. */
  public float[] features(Run run) {
    Cancellation.check();
    int n = blocks.size();
    double share = (double) (words[run.end()] - words[run.start()]) / words();
    boolean shorter = share <= 0.5;
    double size = Math.sqrt(words() * share * (1 - share) / 100);
    int fewer = shorter ? run.length() : n - run.length();
    FeatureRow row = new FeatureRow().add(size).add(Math.log(size));
    row.add(Math.min(share, 1 - share)).add(fewer == 1).add(n - fewer == 1);
    row.add(run.length() == 2).add(Math.log(run.length()));
    row.add(ends(run)).add(!ends(run) && !shorter);
    overlaps.forEach(overlap -> overlap.describe(run, shorter, size, row));
    describeHabits(run, share, row);
    for (int level = 0; level < WeightedBlock.LEVELS; level++) {
      describeLevel(run, share, level, size, row);
    }
    return row.toArray();
  }

  private void describeHabits(Run run, double share, FeatureRow row) {
    int[] all = counts[blocks.size()];
    IntUnaryOperator inside = habit -> counts[run.end()][habit] - counts[run.start()][habit];
    Map<Habit.Group, Double> sums = new EnumMap<>(Habit.Group.class);
    for (Habit habit : Habits.all()) {
      int here = inside.applyAsInt(habit.index());
      double evidence =
          dispersions.get(habit.index()).evidence(here, all[habit.index()] - here, share);
      if (evidence != 0) {
        sums.merge(habit.group(), evidence, Double::sum);
      }
    }
    for (Habit.Group group : Habit.Group.values()) {
      row.add(HabitDispersion.discounted(sums.getOrDefault(group, 0.0)));
    }
    row.add(HabitDispersion.discounted(sums.values().stream().mapToDouble(sum -> sum).sum()));
    for (Habit habit : COMMON) {
      int total = all[habit.index()];
      double excess = inside.applyAsInt(habit.index()) - share * total;
      // The square of a z-score, less the 1 that chance gives.
      double square = (excess * excess + 0.5) / (total * share * (1 - share) + 0.5);
      row.add(Math.log(0.5 + square / 2));
    }
  }

  private void describeLevel(Run run, double share, int level, double size, FeatureRow row) {
    double inside = 0;
    double outside = 0;
    for (int i = 0; i < blocks.size(); i++) {
      double part = blocks.get(i).levels[level] * blocks.get(i).words / words();
      inside += run.contains(i) ? part / share : 0;
      outside += run.contains(i) ? 0 : part / (1 - share);
    }
    row.add(Math.abs(inside - outside) * size).add((inside + outside) / 2);
  }
}
