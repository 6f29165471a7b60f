package dev.ductus.training.changes;

import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.TopicPrior;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Where to cut scores into answers.
 *
 * @param threshold the score above which to call a change
 * @param macroF1 what that gives on the scores that chose it
 */
record DecisionThreshold(float threshold, double macroF1) {
  /** A threshold this close to the best is as good, and the middle of those is steadier. */
  private static final double TOLERANCE = 0.002;

  static DecisionThreshold best(List<Float> scores, List<Boolean> truth) {
    List<Integer> order =
        IntStream.range(0, scores.size())
            .boxed()
            .sorted(Comparator.comparing(scores::get))
            .toList();
    long changes = truth.stream().filter(change -> change).count();
    int n = order.size();
    double[] f1 = new double[n];
    double best = 0;
    long missed = 0;
    for (int i = 0; i < n; i++) {
      missed += truth.get(order.get(i)) ? 1 : 0;
      double below = i + 1.0;
      // No threshold falls between equal scores.
      boolean tied = i + 1 < n && scores.get(order.get(i)).equals(scores.get(order.get(i + 1)));
      f1[i] =
          tied
              ? -1
              : (changes - missed) / Math.max(1, changes + n - below)
                  + (below - missed) / (below + n - changes);
      best = Math.max(best, f1[i]);
    }
    double floor = best - TOLERANCE;
    int[] good = IntStream.range(0, n).filter(i -> f1[i] >= floor).toArray();
    int middle = good[good.length / 2];
    return new DecisionThreshold(scores.get(order.get(middle)), f1[middle]);
  }

  String describe(Granularity unit, TopicPrior topic) {
    String kind = (unit + ", topic " + topic).toLowerCase(Locale.ROOT);
    return String.format(Locale.ROOT, "%s: macro F1 %.3f", kind, macroF1);
  }
}
