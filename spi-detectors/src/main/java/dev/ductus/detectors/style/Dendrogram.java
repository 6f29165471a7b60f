package dev.ductus.detectors.style;

import dev.ductus.spi.Cancellation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Ward's agglomerative clustering, by the nearest-neighbour chain. Ward's distance follows from two
 * centroids, so there is no distance matrix: time is quadratic and memory linear.
 */
final class Dendrogram {
  private record Merge(int first, int second, double cost) {}

  @SuppressWarnings("ArrayRecordComponent") // Never shared, and equal only to itself.
  private record Node(int member, int size, double[] centroid, double cost) {
    double costOfJoining(Node other) {
      double squared = 0;
      for (int i = 0; i < centroid.length; i++) {
        double difference = centroid[i] - other.centroid[i];
        squared += difference * difference;
      }
      return squared * ((double) size * other.size / (size + other.size));
    }

    Node join(Node other) {
      int total = size + other.size;
      double[] mean = new double[centroid.length];
      Arrays.setAll(mean, i -> (size * centroid[i] + other.size * other.centroid[i]) / total);
      // Rounding must not sort a merge before those that it builds on.
      return new Node(
          member, total, mean, Math.max(costOfJoining(other), Math.max(cost, other.cost)));
    }
  }

  private final int size;
  private final List<Merge> merges = new ArrayList<>();

  Dendrogram(double[][] points) {
    size = points.length;
    List<Node> active = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      active.add(new Node(i, 1, points[i], 0));
    }
    Deque<Node> chain = new ArrayDeque<>();
    while (active.size() > 1) {
      Cancellation.check();
      Node tip = chain.isEmpty() ? active.get(0) : chain.pop();
      Node nearest = nearest(tip, chain.peek(), active);
      if (nearest.equals(chain.peek())) {
        Node joined = tip.join(chain.pop());
        active.removeIf(node -> node.member() == tip.member() || node.member() == nearest.member());
        active.add(joined);
        merges.add(new Merge(tip.member(), nearest.member(), joined.cost()));
      } else {
        chain.push(tip);
        chain.push(nearest);
      }
    }
    merges.sort(Comparator.comparingDouble(Merge::cost));
  }

  /** A tie goes to the node before the tip, or the chain might never end. */
  private static Node nearest(Node tip, @Nullable Node previous, List<Node> active) {
    Node best = previous == null ? tip : previous;
    double least = previous == null ? Double.POSITIVE_INFINITY : tip.costOfJoining(previous);
    for (Node node : active) {
      double cost = tip.costOfJoining(node);
      if (cost < least && node.member() != tip.member()) {
        best = node;
        least = cost;
      }
    }
    return best;
  }

  /** Returns a label for each point, such that there are {@code groups} distinct labels. */
  int[] cut(int groups) {
    int[] parents = IntStream.range(0, size).toArray();
    for (Merge merge : merges.subList(0, size - groups)) {
      parents[root(parents, merge.first())] = root(parents, merge.second());
    }
    return IntStream.range(0, size).map(point -> root(parents, point)).toArray();
  }

  private static int root(int[] parents, int point) {
    int at = point;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}
