package dev.ductus.neural;

import dev.ductus.models.tensor.Weight;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A linear layer's weight plus the product of its LoRA factors, if it has any. */
record MergedMatrix(String name, Weight base, @Nullable Weight a, @Nullable Weight b) {
  int outputs() {
    return base.rows();
  }

  int inputs() {
    return base.columns();
  }

  /** Returns a reader of rows, since a head's whole matrix may not fit the heap. */
  IntFunction<float[]> rows() {
    if (a == null || b == null) {
      return base::row;
    }
    float[][] directions = new float[a.rows()][];
    Arrays.setAll(directions, a::row);
    return index -> {
      float[] row = base.row(index);
      float[] shares = b.row(index);
      for (int r = 0; r < directions.length; r++) {
        for (int in = 0; in < row.length; in++) {
          row[in] += shares[r] * directions[r][in];
        }
      }
      return row;
    };
  }
}
