package dev.ductus.neural;

import dev.ductus.models.tensor.Weight;
import dev.ductus.neural.OnnxGraph.Borrowed;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Linear layers in 8-bit integers. Each output has its own scale, and so has each token. The
 * runtime's own scheme has one scale for all tokens, which makes a text's result depend on its
 * batch and lets one outlier coarsen the rest.
 */
final class Int8Linear {
  /**
   * Without VNNI, x86 adds pairs of byte products in 16 bits, with saturation. Weights within this
   * limit cannot saturate, so every processor gives the same sums.
   */
  private static final int LIMIT = 64;

  private static final float LEAST_GELU = -0.17f;
  private static final int CENTRED_ZERO = 128;
  private static final int RECTIFIED_ZERO = 16;

  /** A linear layer's weight as bytes, inputs by outputs, and each output's scale. */
  record Matrix(Borrowed bytes, Weight scales) {}

  private final OnnxGraph graph;
  private final @Nullable SharedWeights shared;
  private final Set<String> rectified = new HashSet<>();

  /** Adds to a graph, which holds its own copy of the weights unless it is to share them. */
  Int8Linear(OnnxGraph graph, @Nullable SharedWeights shared) {
    this.graph = graph;
    this.shared = shared;
  }

  /** Notes a value that is hardly ever negative, so that its zero need not lie mid-range. */
  void rectified(String x) {
    rectified.add(x);
  }

  /** Returns {@code x} times the transposed weight. */
  String product(String x, String name, Weight weight) {
    Matrix matrix = shared == null ? quantize(weight) : shared.quantized(name, weight);
    return product(
        x,
        shared == null
            ? graph.embed(name + " bytes", matrix.bytes())
            : graph.borrow(name + " bytes", matrix::bytes),
        graph.constant(name + " scales", matrix.scales()));
  }

  /** Returns {@code x} times a {@link Matrix} that is in the graph under these names. */
  String product(String x, String bytes, String scales) {
    Map<String, ?> byRow = Map.of("axes", List.of(1), "keepdims", 0);
    int zero = rectified.contains(x) ? RECTIFIED_ZERO : CENTRED_ZERO;
    String lowest =
        rectified.contains(x) ? graph.scalar(LEAST_GELU) : graph.node("ReduceMin", byRow, x);
    String step =
        graph.node(
            "Max",
            graph.node("Mul", graph.node("ReduceMax", byRow, x), graph.scalar(1f / (255 - zero))),
            graph.node("Mul", lowest, graph.scalar(-1f / zero)),
            graph.scalar(1e-20f));
    String zeros = graph.node("Expand", graph.unsignedByte(zero), graph.node("Shape", step));
    String product =
        graph.node(
            OnnxGraph.MICROSOFT + "MatMulIntegerToFloat",
            graph.node("QuantizeLinear", Map.of("axis", 0), x, step, zeros),
            bytes,
            graph.scalar(1),
            scales,
            graph.unsignedByte(zero));
    return graph.node("Mul", product, graph.reshape(step, -1, 1));
  }

  static Matrix quantize(Weight weight) {
    return quantize(weight.rows(), weight.columns(), weight::row);
  }

  static Matrix quantize(int outputs, int inputs, IntFunction<float[]> rows) {
    float[] scales = new float[outputs];
    byte[] bytes = new byte[Math.multiplyExact(outputs, inputs)];
    for (int out = 0; out < outputs; out++) {
      float[] row = rows.apply(out);
      float largest = Float.MIN_NORMAL * LIMIT;
      for (float value : row) {
        largest = Math.max(largest, Math.abs(value));
      }
      scales[out] = largest / LIMIT;
      for (int in = 0; in < inputs; in++) {
        bytes[in * outputs + out] = (byte) Math.rint(row[in] / scales[out]);
      }
    }
    return new Matrix(
        new Borrowed(OnnxGraph.INT8, new long[] {inputs, outputs}, ByteBuffer.wrap(bytes)),
        Weight.of(scales, outputs));
  }
}
