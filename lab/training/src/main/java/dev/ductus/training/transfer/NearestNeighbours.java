package dev.ductus.training.transfer;

import com.google.common.collect.Lists;
import dev.ductus.learning.VectorMath;
import dev.ductus.spi.Cancellation;
import dev.ductus.training.Torch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.T_TensorTensor_T;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch;

/**
 * Finds the nearest of many unit vectors by matrix products. Few keys are all compared. Many are
 * sorted into cells by k-means, and a query meets only its nearest cells, as in FAISS's inverted
 * file. That needs no graph, which would take longer to build than these searches take.
 */
final class NearestNeighbours {
  /** A query's nearest keys and their cosines, nearest first. Unfilled places hold -1. */
  static final class Nearest {
    final int[] keys;
    final float[] cosines;

    private Nearest(int count) {
      keys = new int[count];
      cosines = new float[count];
      Arrays.fill(keys, -1);
      Arrays.fill(cosines, -1);
    }

    private void offer(int key, float cosine) {
      int at = keys.length;
      for (; at > 0 && (keys[at - 1] < 0 || cosine > cosines[at - 1]); at--) {
        if (at < keys.length) {
          keys[at] = keys[at - 1];
          cosines[at] = cosines[at - 1];
        }
      }
      if (at < keys.length) {
        keys[at] = key;
        cosines[at] = cosine;
      }
    }
  }

  private static final int MOST_EXACT = 16_384;
  private static final int PROBES = 8;
  private static final int BLOCK = 2048;
  private static final int SAMPLES_A_CELL = 24;
  private static final int ITERATIONS = 4;

  private final Torch device;

  NearestNeighbours(Torch device) {
    this.device = device;
  }

  /** Returns each query's {@code count} nearest keys. The keys must be in random order. */
  Nearest[] find(float[][] queries, float[][] keys, int count) {
    if (keys.length <= MOST_EXACT) {
      return exactly(queries, keys, count);
    }
    float[][] centres = centres(keys);
    List<List<Integer>> members = byCell(exactly(keys, centres, 1), centres.length);
    List<List<Integer>> visitors = byCell(exactly(queries, centres, PROBES), centres.length);
    Nearest[] found = empty(queries.length, count);
    for (int cell = 0; cell < centres.length; cell++) {
      compare(queries, visitors.get(cell), keys, members.get(cell), found);
    }
    return found;
  }

  Nearest[] exactly(float[][] queries, float[][] keys, int count) {
    Nearest[] found = empty(queries.length, count);
    compare(queries, upTo(queries.length), keys, upTo(keys.length), found);
    return found;
  }

  private float[][] centres(float[][] keys) {
    int cells = (int) Math.sqrt(keys.length);
    float[][] sample = Arrays.copyOf(keys, SAMPLES_A_CELL * cells);
    float[][] centres = Arrays.copyOf(keys, cells);
    for (int i = 0; i < ITERATIONS; i++) {
      List<List<Integer>> members = byCell(exactly(sample, centres, 1), cells);
      for (int cell = 0; cell < cells; cell++) {
        float[] sum = centres[cell].clone();
        members.get(cell).forEach(member -> VectorMath.addScaled(sum, 1, sample[member]));
        VectorMath.normalise(sum);
        centres[cell] = sum;
      }
    }
    return centres;
  }

  private void compare(
      float[][] queries, List<Integer> asked, float[][] keys, List<Integer> met, Nearest[] found) {
    for (List<Integer> columns : Lists.partition(met, MOST_EXACT / 2)) {
      try (PointerScope outer = new PointerScope()) {
        Tensor right = matrix(keys, columns);
        for (List<Integer> rows : Lists.partition(asked, BLOCK)) {
          Cancellation.check();
          try (PointerScope inner = new PointerScope()) {
            int count = Math.min(found[0].keys.length, columns.size());
            T_TensorTensor_T top = torch.linear(matrix(queries, rows), right).topk(count);
            float[] cosines = Torch.array(top.get0());
            float[] places = Torch.array(top.get1());
            for (int i = 0; i < cosines.length; i++) {
              found[rows.get(i / count)].offer(columns.get((int) places[i]), cosines[i]);
            }
          }
        }
      }
    }
  }

  private Tensor matrix(float[][] vectors, List<Integer> rows) {
    int width = vectors[0].length;
    float[] values = new float[rows.size() * width];
    for (int i = 0; i < rows.size(); i++) {
      System.arraycopy(vectors[rows.get(i)], 0, values, i * width, width);
    }
    return device.floats(values, rows.size(), width);
  }

  private static List<List<Integer>> byCell(Nearest[] nearestCentres, int cells) {
    List<List<Integer>> lists = new ArrayList<>();
    IntStream.range(0, cells).forEach(cell -> lists.add(new ArrayList<>()));
    for (int i = 0; i < nearestCentres.length; i++) {
      for (int cell : nearestCentres[i].keys) {
        lists.get(cell).add(i);
      }
    }
    return lists;
  }

  private static Nearest[] empty(int queries, int count) {
    return IntStream.range(0, queries).mapToObj(i -> new Nearest(count)).toArray(Nearest[]::new);
  }

  private static List<Integer> upTo(int count) {
    return IntStream.range(0, count).boxed().toList();
  }
}
