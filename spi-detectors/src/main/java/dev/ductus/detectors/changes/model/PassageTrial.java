package dev.ductus.detectors.changes.model;

import com.google.common.collect.Lists;
import dev.ductus.learning.LengthTails;
import java.util.List;
import java.util.Optional;

/**
 * Tests one document for a passage by another writer.
 *
 * @param blocks the document's blocks, weighted as the scorer expects
 * @param honest the statistic's values for documents by one writer
 */
public record PassageTrial(
    List<WeightedBlock> blocks,
    List<HabitDispersion> dispersions,
    PassageScorer scorer,
    LengthTails honest) {

  /** The scores of some blocks, and the share of honest documents that score as high. */
  public record Outcome(PassageScorer.Scores scores, double pValue) {}

  /** Tests the blocks at these positions as if they were the whole document. */
  public Optional<Outcome> of(List<Integer> positions) {
    PassageScan scan = new PassageScan(Lists.transform(positions, blocks::get), dispersions);
    return scorer
        .score(scan)
        .map(scores -> new Outcome(scores, honest.at(scan.words()).pValue(scores.statistic())));
  }
}
