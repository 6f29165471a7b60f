package dev.ductus.detectors.style.geometry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A rooted tree of texts. Immutable. Nodes are numbers: first the texts, then the branches, each
 * after its children, and last the root. So loops can walk it, however deep it is.
 */
public final class Tree {
  private final int leaves;
  private final int[][] children;
  private final double[] values;
  private final int[] parents;

  private Tree(Builder built) {
    leaves = built.leaves;
    children = built.children.toArray(int[][]::new);
    values = Arrays.copyOf(built.values, children.length);
    parents = new int[children.length];
    parents[root()] = root();
    for (int node = leaves; node < children.length; node++) {
      for (int child : children[node]) {
        parents[child] = node;
      }
    }
  }

  /** Grows a tree from its leaves. */
  static final class Builder {
    private final int leaves;
    private final List<int[]> children = new ArrayList<>();
    private final double[] values;

    /** Leads from a node towards the highest one above it so far. */
    private final int[] above;

    Builder(int leaves) {
      this.leaves = leaves;
      values = new double[2 * leaves];
      above = IntStream.range(0, 2 * leaves).toArray();
      IntStream.range(0, leaves).forEach(leaf -> children.add(new int[0]));
    }

    /** Adds a branch over the parts that hold these texts. */
    void join(int[] texts, double value) {
      int node = children.size();
      int[] parts = Arrays.stream(texts).map(this::top).distinct().toArray();
      Arrays.stream(parts).forEach(part -> above[part] = node);
      children.add(parts);
      values[node] = value;
    }

    private int top(int text) {
      int at = text;
      while (above[at] != at) {
        above[at] = above[above[at]];
        at = above[at];
      }
      return at;
    }

    Tree build() {
      return new Tree(this);
    }
  }

  /** Returns the number of texts. */
  public int leaves() {
    return leaves;
  }

  /** Returns the last node. */
  public int root() {
    return children.length - 1;
  }

  /** Returns a node's children, of which a text has none. */
  public int[] children(int node) {
    return children[node].clone();
  }

  /** Returns a node's parent. The root is its own. */
  public int parent(int node) {
    return parents[node];
  }

  /** Returns a branch's height in a dendrogram, or its support in a consensus. A text has 0. */
  public double value(int node) {
    return values[node];
  }

  /** Returns the texts in the order in which they are drawn. */
  public int[] order() {
    return walk().filter(step -> step >= 0 && step < leaves).toArray();
  }

  /** Returns the texts under each branch but the root. */
  List<BitSet> clades() {
    List<BitSet> under = new ArrayList<>();
    for (int node = 0; node < root(); node++) {
      BitSet texts = new BitSet();
      texts.set(node, node < leaves);
      Arrays.stream(children[node]).forEach(child -> texts.or(under.get(child)));
      under.add(texts);
    }
    return under.subList(Math.min(leaves, root()), root());
  }

  /** Returns Newick in which a branch's length is the difference of its ends' heights. */
  public String newickWithLengths(List<String> names) {
    return newick(names, node -> ":" + (values[parents[node]] - values[node]));
  }

  /** Returns Newick in which a branch's label is its support, from 0 to 1. */
  public String newickWithSupport(List<String> names) {
    return newick(names, node -> node < leaves ? "" : "" + Math.round(1000 * values[node]) / 1e3);
  }

  private String newick(List<String> names, IntFunction<String> suffix) {
    StringBuilder out = new StringBuilder();
    for (int step : walk().toArray()) {
      if (step >= 0) {
        out.append(step == root() || children[parents[step]][0] == step ? "" : ",");
        out.append(step < leaves ? quoted(names.get(step)) : "(");
      } else {
        out.append(~step < leaves ? "" : ")").append(~step == root() ? ";\n" : suffix.apply(~step));
      }
    }
    return out.toString();
  }

  /** A bare underscore would be read as a space. */
  private static String quoted(String name) {
    return name.matches("[A-Za-z0-9.-]+")
        ? name
        : "'" + name.replaceAll("\\p{Cc}", " ").replace("'", "''") + "'";
  }

  /** Returns each node as it is entered, and its complement as it is left. */
  private IntStream walk() {
    IntStream.Builder steps = IntStream.builder();
    Deque<Integer> pending = new ArrayDeque<>(List.of(root()));
    while (!pending.isEmpty()) {
      int step = pending.pop();
      steps.add(step);
      if (step >= 0) {
        pending.push(~step);
        for (int i = children[step].length - 1; i >= 0; i--) {
          pending.push(children[step][i]);
        }
      }
    }
    return steps.build();
  }
}
