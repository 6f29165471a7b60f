package dev.ductus.detectors.changes.model;

import dev.ductus.learning.BoostedModel;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The verdict of the first release, which users' trained folders hold. It compares the text on
 * either side of every place where a writer could take over.
 *
 * @param norms where one writer's documents usually fall, by ascending length
 * @param honest the standard scores of documents by one writer
 * @param locators for each unit, the log odds of a change at a boundary
 */
public record MultiAuthorModel(
    BlockComparator comparison,
    List<Norm> norms,
    List<Float> honest,
    Map<Granularity, BoostedModel> locators) {
  private static final int REACH = 8;
  private static final double LONG_WORDS = 1000;

  /**
   * The scan's statistic over one writer's documents of one length.
   *
   * @param spread from the median to the ninth decile
   */
  public record Norm(int words, float median, float spread) {}

  /** Returns the scan's statistic on a scale that means the same at any length. */
  private float standardScore(ChangePointScan scan) {
    int above = 0;
    while (above < norms.size() - 1 && norms.get(above).words() < scan.words()) {
      above++;
    }
    Norm high = norms.get(above);
    Norm low = norms.get(Math.max(0, above - 1));
    double along =
        above == 0 || scan.words() >= high.words()
            ? 1
            : Math.log((double) scan.words() / low.words())
                / Math.log((double) high.words() / low.words());
    double median = low.median() + along * (high.median() - low.median());
    double spread = low.spread() + along * (high.spread() - low.spread());
    // Beyond the longest norm, twice as many places call for twice the likelihood ratio.
    double longer = Math.log(Math.max(1, (double) scan.words() / high.words()));
    return (float) ((scan.statistic() - longer - median) / spread);
  }

  /** Returns the share of honest documents, this one included, as odd; more for a long one. */
  public double pValue(ChangePointScan scan) {
    // Long texts to calibrate on are few, and more even than students' work, so a margin is added.
    double score = standardScore(scan) - Math.log(Math.max(1, scan.words() / LONG_WORDS));
    return (1.0 + honest.stream().filter(other -> other >= score).count()) / (1 + honest.size());
  }

  /** Returns the locator's features at each boundary, given the stack's log odds. */
  private List<float[]> features(ChangePointScan scan, List<String> units, float[] odds) {
    List<float[]> rows = new ArrayList<>();
    int before = 0;
    for (int i = 0; i < odds.length; i++) {
      Cancellation.check();
      before += ProsePieces.words(units.get(i));
      float best = odds[i];
      for (int j = Math.max(0, i - REACH); j < Math.min(odds.length, i + REACH + 1); j++) {
        best = Math.max(best, odds[j]);
      }
      FeatureRow row = new FeatureRow().add(standardScore(scan)).add(odds[i]).add(odds[i] - best);
      row.add(Math.log1p(Math.min(600, Math.min(before, Math.max(0, scan.words() - before)))));
      row.add(Math.log1p((double) scan.words() / units.size()));
      scan.describe(before, row);
      rows.add(row.toArray());
    }
    return rows;
  }

  /** Returns the log odds of a change at each boundary, given the stack's. */
  public float[] locate(ChangePointScan scan, List<String> units, float[] odds, Granularity unit) {
    return Objects.requireNonNull(locators.get(unit)).score(features(scan, units, odds));
  }
}
