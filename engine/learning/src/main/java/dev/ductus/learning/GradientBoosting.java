package dev.ductus.learning;

import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Gradient-boosted trees for the logistic loss, grown level by level on histograms.
 *
 * @param rounds the number of trees
 * @param depth each tree's levels
 * @param rate what each tree's leaves are shrunk by
 * @param ridge the penalty on a leaf's value
 */
public record GradientBoosting(int rounds, int depth, double rate, double ridge) {
  private static final int BINS = 48;
  private static final double ROW_SHARE = 0.6;
  private static final double COLUMN_SHARE = 0.3;
  private static final double LIGHTEST_LEAF = 3;

  /** Fits trees from even odds. */
  public BoostedModel fit(LabelledRows rows, long seed) {
    return fit(rows, new BoostedModel(0, new float[rows.width()], List.of()), seed);
  }

  /** Fits trees to what {@code start} gets wrong, and returns the two together. */
  public BoostedModel fit(LabelledRows rows, BoostedModel start, long seed) {
    Random random = new Random(seed);
    List<Column> columns =
        IntStream.range(0, rows.width())
            .mapToObj(j -> new Column(rows.features(), j))
            .filter(column -> column.cuts.length > 0)
            .toList();
    float[] odds = start.score(rows.features());
    List<BoostedModel.Tree> trees = new ArrayList<>(start.trees());
    for (int round = 0; round < rounds; round++) {
      Cancellation.check();
      Subsample sample = new Subsample(rows, odds, random);
      BoostedModel.Tree tree =
          grow(sample, columns.stream().filter(c -> random.nextDouble() < COLUMN_SHARE).toList());
      trees.add(tree);
      for (int i = 0; i < odds.length; i++) {
        odds[i] += tree.value(rows.features().get(i));
      }
    }
    return new BoostedModel(start.bias(), start.weights(), trees);
  }

  /** One feature, with each row's value replaced by the number of cuts below it. */
  private static final class Column {
    final int index;
    final float[] cuts;
    final byte[] bins;

    Column(List<float[]> rows, int index) {
      this.index = index;
      float[] values = new float[rows.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = rows.get(i)[index];
      }
      float[] sorted = values.clone();
      Arrays.sort(sorted);
      // Many features are absent from most rows, so quantiles are taken above the least value.
      int first = 0;
      while (first + 1 < sorted.length && sorted[first + 1] == sorted[0]) {
        first++;
      }
      float[] found = new float[BINS];
      int count = 0;
      for (int bin = 0; bin < BINS - 1; bin++) {
        float cut = sorted[first + (int) ((long) bin * (sorted.length - first) / (BINS - 1))];
        if (cut < sorted[sorted.length - 1] && (count == 0 || cut > found[count - 1])) {
          found[count++] = cut;
        }
      }
      cuts = Arrays.copyOf(found, count);
      bins = new byte[values.length];
      for (int i = 0; i < values.length; i++) {
        while (bins[i] < count && values[i] > cuts[bins[i]]) {
          bins[i]++;
        }
      }
    }
  }

  /** The rows that one tree sees, with the loss's derivatives and the node that each is at. */
  private static final class Subsample {
    final int[] rows;
    final float[] slopes;
    final float[] curvatures;
    final int[] nodes;

    Subsample(LabelledRows all, float[] odds, Random random) {
      rows = IntStream.range(0, odds.length).filter(i -> random.nextDouble() < ROW_SHARE).toArray();
      slopes = new float[rows.length];
      curvatures = new float[rows.length];
      nodes = new int[rows.length];
      for (int i = 0; i < rows.length; i++) {
        double p = VectorMath.sigmoid(odds[rows[i]]);
        slopes[i] = (float) ((all.labels().get(rows[i]) ? 1 : 0) - p);
        curvatures[i] = (float) (p * (1 - p));
      }
    }

    /** Sums the slopes and curvatures, side by side, for each node and bin. */
    void histogram(Column column, float[] sums) {
      Arrays.fill(sums, 0);
      byte[] bins = column.bins;
      for (int i = 0; i < rows.length; i++) {
        int at = 2 * (nodes[i] * BINS + bins[rows[i]]);
        sums[at] += slopes[i];
        sums[at + 1] += curvatures[i];
      }
    }
  }

  private record Split(Column column, int bin, double gain) {}

  private BoostedModel.Tree grow(Subsample sample, List<Column> columns) {
    int[] features = new int[(1 << depth) - 1];
    float[] thresholds = new float[features.length];
    Arrays.fill(thresholds, Float.MAX_VALUE);
    for (int width = 1; width < 1 << depth; width *= 2) {
      Split[] best = new Split[width];
      float[] sums = new float[2 * width * BINS];
      for (Column column : columns) {
        sample.histogram(column, sums);
        for (int node = 0; node < width; node++) {
          improve(best, node, column, sums);
        }
      }
      for (int node = 0; node < width; node++) {
        if (best[node] != null) {
          features[width - 1 + node] = best[node].column().index;
          thresholds[width - 1 + node] = best[node].column().cuts[best[node].bin()];
        }
      }
      for (int i = 0; i < sample.rows.length; i++) {
        Split split = best[sample.nodes[i]];
        boolean above = split != null && split.column().bins[sample.rows[i]] > split.bin();
        sample.nodes[i] = 2 * sample.nodes[i] + (above ? 1 : 0);
      }
    }
    double[] slopes = new double[1 << depth];
    double[] curvatures = new double[1 << depth];
    for (int i = 0; i < sample.rows.length; i++) {
      slopes[sample.nodes[i]] += sample.slopes[i];
      curvatures[sample.nodes[i]] += sample.curvatures[i];
    }
    float[] leaves = new float[1 << depth];
    for (int i = 0; i < leaves.length; i++) {
      // Four decimals lose nothing, and halve the file.
      leaves[i] = Math.round(1e4 * rate * slopes[i] / (curvatures[i] + ridge)) / 1e4f;
    }
    return new BoostedModel.Tree(features, thresholds, leaves);
  }

  private void improve(Split[] best, int node, Column column, float[] sums) {
    int base = 2 * node * BINS;
    double slope = 0;
    double curvature = 0;
    for (int bin = 0; bin <= column.cuts.length; bin++) {
      slope += sums[base + 2 * bin];
      curvature += sums[base + 2 * bin + 1];
    }
    double whole = merit(slope, curvature);
    double lowSlope = 0;
    double low = 0;
    for (int bin = 0; bin < column.cuts.length; bin++) {
      lowSlope += sums[base + 2 * bin];
      low += sums[base + 2 * bin + 1];
      if (low >= LIGHTEST_LEAF && curvature - low >= LIGHTEST_LEAF) {
        double gain = merit(lowSlope, low) + merit(slope - lowSlope, curvature - low) - whole;
        if (gain > (best[node] == null ? 0 : best[node].gain())) {
          best[node] = new Split(column, bin, gain);
        }
      }
    }
  }

  private double merit(double slope, double curvature) {
    return slope * slope / (curvature + ridge);
  }
}
