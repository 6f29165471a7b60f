package dev.ductus.jobs.figures;

import dev.ductus.detectors.style.geometry.Tree;
import java.awt.Color;
import java.util.Arrays;

/** Where each node of a tree stands across its leaves, and the colour of the line above it. */
final class TreeLayout {
  /** By node. The leaves stand at 0, 1, 2 and so on. */
  final double[] places;

  private final Symbol[] shared;

  TreeLayout(Tree tree, Labels labels) {
    places = new double[tree.root() + 1];
    shared = new Symbol[places.length];
    int[] order = tree.order();
    for (int place = 0; place < order.length; place++) {
      places[order[place]] = place;
      shared[order[place]] = labels.symbol(order[place]);
    }
    for (int node = tree.leaves(); node <= tree.root(); node++) {
      int[] children = tree.children(node);
      places[node] = (places[children[0]] + places[children[children.length - 1]]) / 2;
      Symbol first = shared[children[0]];
      shared[node] =
          Arrays.stream(children).allMatch(c -> shared[c].equals(first)) ? first : Symbol.NONE;
    }
  }

  /** A branch has its leaves' colour if they all have the same. */
  Color colour(int node) {
    return shared[node].colour();
  }
}
