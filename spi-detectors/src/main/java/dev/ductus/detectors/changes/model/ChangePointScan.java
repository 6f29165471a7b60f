package dev.ductus.detectors.changes.model;

import com.google.common.collect.Lists;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Tries every place in a document where another writer could take over, or insert a passage.
 * Windows are bounded, so the cost is linear.
 */
public final class ChangePointScan {
  private static final List<Integer> WINDOWS = List.of(300, 1200);
  private static final List<Integer> INSERTS = List.of(120, 300);
  private static final int SURROUNDINGS = 500;
  private static final int FEWEST_WORDS = 40;
  private static final double INSERT_PRIOR = 0.1;
  private static final double MID_PARAGRAPH_PRIOR = 0.1;

  /** For each cut, the words before it. Cut {@code i} lies before piece {@code i}. */
  private final int[] offsets;

  private final double[] splits;
  private final double[] edges;
  private double strongest = Double.NEGATIVE_INFINITY;

  /** Scans prose, given a reading of each of its pieces. */
  public ChangePointScan(ProsePieces prose, List<UnitFeatures> pieces, BlockComparator comparison) {
    int n = pieces.size();
    offsets = new int[n + 1];
    splits = new double[n + 1];
    edges = new double[n + 1];
    Arrays.fill(splits, -4);
    Arrays.fill(edges, -4);
    List<Double> priors =
        new ArrayList<>(
            Lists.transform(prose.pieces(), p -> p.opensParagraph() ? 1 : MID_PARAGRAPH_PRIOR));
    priors.add(1.0);
    for (int i = 0; i < n; i++) {
      offsets[i + 1] = offsets[i] + prose.pieces().get(i).words();
    }
    for (int cut = 1; cut < n; cut++) {
      for (int window : WINDOWS) {
        int from = nearest(offsets[cut] - window, 0, cut - 1);
        int to = nearest(offsets[cut] + window, cut + 1, n);
        if (Math.min(offsets[cut] - offsets[from], offsets[to] - offsets[cut]) >= FEWEST_WORDS) {
          double ratio =
              weigh(
                  comparison, pieces.subList(from, cut), pieces.subList(cut, to), priors.get(cut));
          splits[cut] = Math.max(splits[cut], ratio);
        }
      }
      for (int length : INSERTS) {
        int end = nearest(offsets[cut] + length, cut + 1, n);
        int from = nearest(offsets[cut] - SURROUNDINGS, 0, cut - 1);
        int to = nearest(offsets[end] + SURROUNDINGS, end, n);
        int inside = offsets[end] - offsets[cut];
        if (end < n && Math.min(inside, offsets[to] - offsets[from] - inside) >= FEWEST_WORDS) {
          List<UnitFeatures> around = new ArrayList<>(pieces.subList(from, cut));
          around.addAll(pieces.subList(end, to));
          double prior = INSERT_PRIOR * priors.get(cut) * (1 + priors.get(end));
          double ratio = weigh(comparison, pieces.subList(cut, end), around, prior);
          edges[cut] = Math.max(edges[cut], ratio);
          edges[end] = Math.max(edges[end], ratio);
        }
      }
    }
  }

  private double weigh(
      BlockComparator comparison, List<UnitFeatures> a, List<UnitFeatures> b, double prior) {
    Cancellation.check();
    double ratio =
        Math.max(-30, Math.min(30, comparison.logRatio(new ProseBlock(a), new ProseBlock(b))));
    strongest = Math.max(strongest, ratio + Math.log(prior));
    return ratio;
  }

  /** Returns the cut, from {@code first} to {@code last}, with most nearly so many words before. */
  private int nearest(int words, int first, int last) {
    int at = Arrays.binarySearch(offsets, first, last + 1, words);
    if (at >= 0) {
      return at;
    }
    int above = Math.min(last, -at - 1);
    int below = Math.max(first, -at - 2);
    return offsets[above] - words < words - offsets[below] ? above : below;
  }

  /** Returns whether there was any place with enough words on both sides. */
  public boolean tested() {
    return Double.isFinite(strongest);
  }

  /** Returns the greatest log likelihood ratio at any place, discounted by the place's prior. */
  public double statistic() {
    return tested() ? strongest : 0;
  }

  /** Returns the number of words. */
  public int words() {
    return offsets[offsets.length - 1];
  }

  /** Describes the place that has so many words before it. */
  void describe(int words, FeatureRow row) {
    int cut = nearest(words, 0, offsets.length - 1);
    row.add(Math.min(30, Math.abs(offsets[cut] - words)));
    for (double[] ratios : List.of(splits, edges)) {
      row.add(ratios[cut]);
      for (int reach : List.of(100, 400)) {
        int to = nearest(words + reach, cut, offsets.length - 1);
        int from = nearest(words - reach, 0, cut);
        row.add(ratios[cut] - Arrays.stream(ratios, from, to + 1).max().orElseThrow());
      }
    }
  }
}
