package dev.ductus.transformers.vectors;

import dev.ductus.learning.VectorMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The word mover's distance between a text and itself with some words replaced, before division by
 * its length. Words that stay cost nothing and no detour through them is shorter, so the exact
 * answer is the cheapest matching of the words taken out to those put in. Each replacement extends
 * that matching by one step of the Hungarian method. Instances are immutable.
 */
public final class WordMoversDistance {
  /** Nothing replaced. */
  public static final WordMoversDistance NONE = new WordMoversDistance(List.of(), List.of(), 0);

  private final List<float[]> removed;
  private final List<float[]> added;
  private double[] rowPrices;
  private double[] columnPrices;
  private int[] rowOfColumn;

  private WordMoversDistance(List<float[]> removed, List<float[]> added, int size) {
    this.removed = removed;
    this.added = added;
    this.rowPrices = new double[size];
    this.columnPrices = new double[size];
    this.rowOfColumn = new int[size];
  }

  /** Returns the transport after one more occurrence of a word is replaced, given unit vectors. */
  public WordMoversDistance plus(float[] from, float[] to) {
    int last = removed.size();
    WordMoversDistance next =
        new WordMoversDistance(new ArrayList<>(removed), new ArrayList<>(added), 0);
    next.removed.add(from);
    next.added.add(to);
    next.rowPrices = Arrays.copyOf(rowPrices, last + 1);
    next.columnPrices = Arrays.copyOf(columnPrices, last + 1);
    next.rowOfColumn = Arrays.copyOf(rowOfColumn, last + 1);
    for (int row = 0; row < last; row++) {
      double slack = next.distance(row, last) - rowPrices[row];
      next.columnPrices[last] = row == 0 ? slack : Math.min(next.columnPrices[last], slack);
    }
    next.match(last);
    return next;
  }

  /** Returns the least total distance that the words must travel. */
  public double cost() {
    return Arrays.stream(rowPrices).sum() + Arrays.stream(columnPrices).sum();
  }

  /** Finds the shortest alternating path from the new row to the new column, and flips it. */
  private void match(int last) {
    double[] slack = new double[last + 1];
    Arrays.fill(slack, Double.POSITIVE_INFINITY);
    int[] cameFrom = new int[last + 1];
    boolean[] reached = new boolean[last + 1];
    int column = -1;
    while (column != last) {
      int row = column < 0 ? last : rowOfColumn[column];
      int nearest = -1;
      for (int j = 0; j <= last; j++) {
        if (!reached[j]) {
          double reduced = distance(row, j) - rowPrices[row] - columnPrices[j];
          if (reduced < slack[j]) {
            slack[j] = reduced;
            cameFrom[j] = column;
          }
          nearest = nearest < 0 || slack[j] <= slack[nearest] ? j : nearest;
        }
      }
      double step = slack[nearest];
      rowPrices[last] += step;
      for (int j = 0; j <= last; j++) {
        if (reached[j]) {
          rowPrices[rowOfColumn[j]] += step;
          columnPrices[j] -= step;
        } else {
          slack[j] -= step;
        }
      }
      reached[nearest] = true;
      column = nearest;
    }
    for (; column >= 0; column = cameFrom[column]) {
      rowOfColumn[column] = cameFrom[column] < 0 ? last : rowOfColumn[cameFrom[column]];
    }
  }

  private double distance(int row, int column) {
    return Math.sqrt(Math.max(0, 2 - 2 * VectorMath.dot(removed.get(row), added.get(column))));
  }
}
