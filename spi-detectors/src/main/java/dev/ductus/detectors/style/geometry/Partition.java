package dev.ductus.detectors.style.geometry;

import com.google.common.math.Stats;
import dev.ductus.BadInputException;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The groups that a cut through a dendrogram leaves.
 *
 * @param groups each group's texts, ascending; the largest group is first
 * @param silhouette the mean silhouette, from -1 to 1; 0 for a single group
 */
public record Partition(List<List<Integer>> groups, double silhouette) {
  private static final int MOST_GROUPS_TRIED = 50;
  private static final double NEGLIGIBLE = 1e-6;

  /** Returns the cut into at most 50 groups that has the best silhouette. */
  public static Partition best(Tree dendrogram, DistanceMatrix distances) {
    return bestFrom(1, dendrogram, distances);
  }

  /**
   * Returns the best cut that leaves out every join that stands high among the rest. Where all
   * silhouettes are low, that of two halves often wins by a hair, and lumps many writers together.
   */
  public static Partition bestBelowHighJoins(Tree dendrogram, DistanceMatrix distances) {
    double[] heights =
        IntStream.rangeClosed(dendrogram.leaves(), dendrogram.root())
            .mapToDouble(dendrogram::value)
            .toArray();
    Stats joins = Stats.of(heights);
    double high = joins.mean() + joins.populationStandardDeviation() / 2 + NEGLIGIBLE;
    long fewest = 1 + Arrays.stream(heights).filter(height -> height > high).count();
    return bestFrom((int) Math.min(fewest, MOST_GROUPS_TRIED), dendrogram, distances);
  }

  private static Partition bestFrom(int fewest, Tree dendrogram, DistanceMatrix distances) {
    Partition best = of(dendrogram, distances, fewest);
    int most = Math.min(MOST_GROUPS_TRIED, distances.size() - 1);
    for (int count = fewest + 1; count <= most; count++) {
      Partition cut = of(dendrogram, distances, count);
      best = cut.silhouette > best.silhouette ? cut : best;
    }
    return best;
  }

  /** Refuses a number of groups that so many texts cannot make. */
  public static void checkCount(int count, int texts) {
    if (count < 1 || count > texts) {
      throw new BadInputException("Cannot make " + count + " groups of " + texts + " texts");
    }
  }

  /** Returns the cut into exactly {@code count} groups. */
  public static Partition of(Tree dendrogram, DistanceMatrix distances, int count) {
    checkCount(count, dendrogram.leaves());
    int highestKept = dendrogram.root() - (count - 1);
    int[] top = new int[highestKept + 1];
    for (int node = highestKept; node >= 0; node--) {
      int parent = dendrogram.parent(node);
      top[node] = parent == node || parent > highestKept ? node : top[parent];
    }
    Map<Integer, List<Integer>> byTop = new LinkedHashMap<>();
    for (int text = 0; text < dendrogram.leaves(); text++) {
      byTop.computeIfAbsent(top[text], unused -> new ArrayList<>()).add(text);
    }
    List<List<Integer>> groups =
        byTop.values().stream().sorted(Comparator.comparing(group -> -group.size())).toList();
    return new Partition(groups, count == 1 ? 0 : silhouette(groups, distances));
  }

  private static double silhouette(List<List<Integer>> groups, DistanceMatrix distances) {
    Cancellation.check();
    int[] labels = new int[distances.size()];
    for (int group = 0; group < groups.size(); group++) {
      for (int text : groups.get(group)) {
        labels[text] = group;
      }
    }
    double[][] sums = new double[labels.length][groups.size()];
    for (int i = 0; i < labels.length; i++) {
      for (int j = 0; j < i; j++) {
        sums[i][labels[j]] += distances.get(i, j);
        sums[j][labels[i]] += distances.get(i, j);
      }
    }
    double total = 0;
    for (int i = 0; i < labels.length; i++) {
      int others = groups.get(labels[i]).size() - 1;
      double own = sums[i][labels[i]] / Math.max(1, others);
      double next = Double.POSITIVE_INFINITY;
      for (int group = 0; group < groups.size(); group++) {
        double mean = sums[i][group] / groups.get(group).size();
        next = group == labels[i] ? next : Math.min(next, mean);
      }
      total +=
          others == 0 || Math.max(own, next) < NEGLIGIBLE ? 0 : (next - own) / Math.max(own, next);
    }
    return total / labels.length;
  }
}
