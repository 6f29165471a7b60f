package dev.ductus.detectors.changes.model;

import dev.ductus.learning.LengthTails;
import java.util.ArrayList;
import java.util.List;

/**
 * The verdict on a document that has no reference.
 *
 * @param dispersions one for each habit
 * @param honest the statistic's values for documents by one writer, changes of topic included
 */
public record PassageModel(
    IdfTable rarity, List<HabitDispersion> dispersions, PassageScorer scorer, LengthTails honest) {
  /** How many blocks stand for a writer: about as many as the scorer has learnt on. */
  private static final int BLOCKS = 12;

  /** Prepares to test a document's blocks. */
  public PassageTrial trial(List<BlockReading> blocks) {
    return new PassageTrial(weigh(blocks), dispersions, scorer, honest);
  }

  /** Weights blocks by the rarity of their features in general prose. */
  public List<WeightedBlock> weigh(List<BlockReading> blocks) {
    return blocks.stream().map(block -> WeightedBlock.of(block, rarity)).toList();
  }

  /** Returns the log odds that two writers wrote these units, by the end of one and the other's. */
  public double logRatio(List<String> first, List<String> second) {
    List<BlockReading> blocks = new ArrayList<>(latest(first));
    int joint = blocks.size();
    blocks.addAll(latest(second));
    PassageScan scan = new PassageScan(weigh(blocks), dispersions);
    return scorer.takeover().score(scan.features(new Run(joint, blocks.size())));
  }

  private static List<BlockReading> latest(List<String> units) {
    List<String> texts =
        ProseBlocks.ofParagraphs(
                units.subList(Math.max(0, units.size() - 4 * BLOCKS), units.size()))
            .texts();
    return BlockReading.of(texts.subList(Math.max(0, texts.size() - BLOCKS), texts.size()));
  }
}
