package dev.ductus.detectors.changes.model;

import com.google.common.collect.Iterables;
import dev.ductus.stylometry.habits.Habits;
import java.util.List;

/** What the search for passages needs of one block of prose. It is immutable. */
public final class BlockReading {
  /** Content words, runs of characters, tokens, their pairs, and frames' pairs and triples. */
  static final int CHANNELS = 6;

  static final int CONTENT = 0;
  static final int CHARACTERS = 1;

  static final int TOKEN_PAIRS = 3;

  final Habits habits;

  /** For each channel, the features in ascending order. No two channels share a hash. */
  final List<int[]> sets;

  /** The share of tokens that come again soon after: how much the writer repeats. */
  final double repetition;

  /** Reads any text. */
  public BlockReading(String text) {
    UnitFeatures unit = new UnitFeatures(text);
    habits = unit.habits;
    sets =
        List.of(
            runs(unit.stems, 1, 0),
            runs(unit.grams, 1, 1),
            runs(unit.tokens, 1, 2),
            runs(unit.tokens, 2, 3),
            runs(unit.frames, 2, 4),
            runs(unit.frames, 3, 5));
    repetition = repetition(unit.tokens);
  }

  /** Reads each text. */
  public static List<BlockReading> of(List<String> texts) {
    return texts.stream().map(BlockReading::new).toList();
  }

  /** Counts in how many of the blocks each feature occurs. */
  public static IdfTable rarity(Iterable<BlockReading> blocks) {
    return IdfTable.ofSets(Iterables.transform(blocks, block -> block.sets));
  }

  /** Returns the block's habits. */
  public Habits habits() {
    return habits;
  }

  private static int[] runs(int[] sequence, int length, int channel) {
    HashedFeatures runs = new HashedFeatures();
    for (int start = 0; start + length <= sequence.length; start++) {
      int hash = channel;
      for (int i = start; i < start + length; i++) {
        hash = HashedFeatures.mix(hash, sequence[i]);
      }
      runs.add(hash);
    }
    return runs.toSet();
  }

  private static double repetition(int[] tokens) {
    int reach = 25;
    int pairs = 1;
    int alike = 0;
    for (int i = 0; i < tokens.length; i++) {
      for (int j = Math.max(0, i - reach); j < i; j++) {
        pairs++;
        alike += tokens[i] == tokens[j] ? 1 : 0;
      }
    }
    return (double) reach * alike / pairs;
  }
}
