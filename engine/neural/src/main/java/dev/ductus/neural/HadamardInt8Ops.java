package dev.ductus.neural;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Floats;
import dev.ductus.models.graph.Activation;
import dev.ductus.models.graph.Value;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weight;
import dev.ductus.neural.ExternalTensors.Place;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;

/**
 * A decoder whose products are in 8-bit integers. A few columns of a decoder's states are a hundred
 * times the others, and one scale for a token would round those others away. So two changes are
 * made to a layer's input, and undone in its weights:
 *
 * <ol>
 *   <li>Each column is divided by the root of its expected size, as in SmoothQuant (Xiao et al.,
 *       2023). That size follows from the weights alone, so no sample text is needed.
 *   <li>Each block of columns is turned by a Hadamard matrix, as in QuaRot (Ashkboos et al., 2024),
 *       which spreads what outliers remain.
 * </ol>
 */
final class HadamardInt8Ops extends CachedDecoderOps {
  /** Names the file of prepared weights. It must change whenever their numbers or places do. */
  static final String FORMAT = "int8-1";

  private static final int BLOCK = 64;

  /** The expected size of each column of a value, computed only if the weights are written. */
  private final Map<Value, Supplier<float[]>> sizes = new HashMap<>();

  private final Int8Linear int8;

  HadamardInt8Ops(OnnxGraph graph, SharedWeights shared, Adapter adapter) {
    super(graph, shared, adapter);
    this.int8 = new Int8Linear(graph, null);
  }

  @Override
  public Value rmsNorm(Value x, String weight, float epsilon) {
    return sized(
        super.rmsNorm(x, weight, epsilon),
        () -> {
          float[] gains = weights.get(weight).floats();
          return each(x.width(), i -> Math.abs(gains[i % gains.length]));
        });
  }

  @Override
  public Value activate(Value x, Activation activation) {
    return sized(super.activate(x, activation), () -> size(x));
  }

  @Override
  public Value multiply(Value a, Value b) {
    return sized(
        super.multiply(a, b),
        () -> {
          float[] left = size(a);
          float[] right = size(b);
          return each(a.width(), i -> left[i] * right[i]);
        });
  }

  @Override
  public Value pick(Value tokens) {
    return sized(super.pick(tokens), () -> size(tokens));
  }

  @Override
  Value product(Value x, MergedMatrix matrix) {
    int block = Math.min(BLOCK, Integer.lowestOneBit(x.width()));
    Place bytes =
        tensors.reserve(
            matrix.name() + " bytes", OnnxGraph.INT8, matrix.inputs(), matrix.outputs());
    Place scales = tensors.reserve(matrix.name() + " scales", OnnxGraph.FLOAT, matrix.outputs());
    tensors.onWrite(
        file -> {
          float[] divisors = divisors(x);
          IntFunction<float[]> rows = matrix.rows();
          Int8Linear.Matrix rounded =
              Int8Linear.quantize(
                  matrix.outputs(),
                  matrix.inputs(),
                  out -> {
                    float[] row = rows.apply(out);
                    for (int in = 0; in < row.length; in++) {
                      row[in] *= divisors[in] / block;
                    }
                    return hadamard(row, block);
                  });
          bytes.put(file, 0, rounded.bytes().bytes());
          scales.put(file, 0, rounded.scales().bytes());
        });
    String product = int8.product(evened(x, block), bytes.name(), scales.name());
    return sized(like(x, product, matrix.outputs()), () -> sizeOfProduct(size(x), matrix));
  }

  private String evened(Value x, int block) {
    String factors = "smoothing of " + name(x);
    if (!tensors.has(factors)) {
      Place place = tensors.reserve(factors, OnnxGraph.FLOAT, x.width());
      tensors.onWrite(
          file -> {
            float[] divisors = divisors(x);
            place.put(file, 0, bytes(each(x.width(), i -> 1 / divisors[i])));
          });
    }
    float[] identity = each(block * block, i -> i % (block + 1) == 0 ? 1 : 0);
    String turn =
        graph.constant("hadamard " + block, Weight.of(hadamard(identity, block), block, block));
    String blocks = graph.reshape(graph.node("Mul", name(x), factors), -1, block);
    return graph.reshape(graph.node("MatMul", blocks, turn), -1, x.width());
  }

  private float[] divisors(Value x) {
    float[] size = size(x);
    float largest = Math.max(Floats.max(size), 1e-20f);
    return each(size.length, i -> Math.sqrt(Math.max(size[i] / largest, 1e-4)));
  }

  private static float[] sizeOfProduct(float[] inputs, MergedMatrix matrix) {
    IntFunction<float[]> rows = matrix.rows();
    return each(
        matrix.outputs(),
        out -> {
          float[] row = rows.apply(out);
          double squares = 0;
          for (int in = 0; in < row.length; in++) {
            squares += row[in] * inputs[in] * row[in] * inputs[in];
          }
          return Math.sqrt(squares);
        });
  }

  /** Multiplies each block by the matrix of ones and minus ones, in place. */
  private static float[] hadamard(float[] values, int block) {
    for (int half = 1; half < block; half *= 2) {
      for (int start = 0; start < values.length; start += 2 * half) {
        for (int i = start; i < start + half; i++) {
          float first = values[i];
          values[i] = first + values[i + half];
          values[i + half] = first - values[i + half];
        }
      }
    }
    return values;
  }

  private Value sized(Value value, Supplier<float[]> size) {
    sizes.put(value, Suppliers.memoize(size::get));
    return value;
  }

  private float[] size(Value x) {
    return sizes.getOrDefault(x, () -> each(x.width(), i -> 1)).get();
  }

  private static ByteBuffer bytes(float[] values) {
    return Weight.of(values, values.length).bytes();
  }

  private static float[] each(int count, IntToDoubleFunction value) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) value.applyAsDouble(i);
    }
    return values;
  }
}
