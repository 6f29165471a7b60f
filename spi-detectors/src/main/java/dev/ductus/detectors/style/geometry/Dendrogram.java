package dev.ductus.detectors.style.geometry;

import dev.ductus.spi.Cancellation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** Agglomerative clustering by the nearest-neighbour chain, which takes quadratic time. */
public final class Dendrogram {
  /** Two groups that joined, each named by one of its texts. */
  private record Merge(int first, int second, double height) {}

  private final Linkage linkage;
  private final double[][] below;

  /** By the text that names a group: its size, or 0 once it has joined another. */
  private final int[] sizes;

  private final double[] heights;

  private Dendrogram(DistanceMatrix distances, Linkage linkage) {
    this.linkage = linkage;
    below = distances.triangle();
    heights = new double[below.length];
    sizes = new int[below.length];
    Arrays.fill(sizes, 1);
  }

  /** Returns the binary tree of the texts, with its branches numbered from the lowest up. */
  public static Tree of(DistanceMatrix distances, Linkage linkage) {
    List<Merge> merges = new Dendrogram(distances, linkage).merges();
    merges.sort(Comparator.comparingDouble(Merge::height));
    Tree.Builder tree = new Tree.Builder(distances.size());
    merges.forEach(merge -> tree.join(new int[] {merge.first, merge.second}, merge.height));
    return tree.build();
  }

  private List<Merge> merges() {
    List<Merge> merges = new ArrayList<>();
    Deque<Integer> chain = new ArrayDeque<>();
    while (merges.size() < sizes.length - 1) {
      Cancellation.check();
      // A joined group takes the lower name, so the first text always names one.
      int tip = chain.isEmpty() ? 0 : chain.pop();
      int previous = chain.isEmpty() ? -1 : chain.element();
      int nearest = nearest(tip, previous);
      if (nearest == previous) {
        chain.pop();
        merges.add(join(Math.min(tip, nearest), Math.max(tip, nearest)));
      } else {
        chain.push(tip);
        chain.push(nearest);
      }
    }
    return merges;
  }

  /** A tie goes to the group before the tip, or the chain might never end. */
  private int nearest(int tip, int previous) {
    int best = previous;
    for (int other = 0; other < sizes.length; other++) {
      if (sizes[other] > 0 && other != tip && (best < 0 || get(tip, other) < get(tip, best))) {
        best = other;
      }
    }
    return best;
  }

  private Merge join(int a, int b) {
    double between = get(a, b);
    for (int c = 0; c < sizes.length; c++) {
      if (sizes[c] > 0 && c != a && c != b) {
        below[Math.max(a, c)][Math.min(a, c)] =
            linkage.distance(get(a, c), get(b, c), between, sizes[a], sizes[b], sizes[c]);
      }
    }
    sizes[a] += sizes[b];
    sizes[b] = 0;
    // Rounding must not sort a merge before those that it builds on.
    heights[a] = Math.max(between, Math.max(heights[a], heights[b]));
    return new Merge(a, b, heights[a]);
  }

  private double get(int i, int j) {
    return i > j ? below[i][j] : below[j][i];
  }
}
