package dev.ductus.neural;

import dev.ductus.neural.OnnxGraph.Borrowed;
import dev.ductus.neural.tensor.Weight;
import dev.ductus.neural.tensor.Weights;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;

/** The forms of a base's weights that its sessions read. Each is made once, when first needed. */
final class SharedWeights {
  /**
   * Without VNNI, x86 adds pairs of byte products in 16 bits, with saturation. Weights within this
   * limit cannot saturate, so every processor gives the same sums.
   */
  private static final int LIMIT = 64;

  /** A linear layer's weight as bytes, inputs by outputs, and each output's scale. */
  record Quantized(Borrowed bytes, Weight scales) {}

  private final Weights base;
  private final Map<String, Borrowed> floats = new HashMap<>();
  private final Map<String, Quantized> quantized = new HashMap<>();

  SharedWeights(Weights base) {
    this.base = base;
  }

  synchronized Borrowed floats(String name, Weight weight) {
    return isBase(name, weight)
        ? floats.computeIfAbsent(name, n -> direct(weight))
        : direct(weight);
  }

  synchronized Quantized quantized(String name, Weight weight) {
    return isBase(name, weight)
        ? quantized.computeIfAbsent(name, n -> quantize(weight))
        : quantize(weight);
  }

  private boolean isBase(String name, Weight weight) {
    return weight.equals(base.find(name).orElse(null));
  }

  private static Borrowed direct(Weight weight) {
    ByteBuffer bytes = weight.as(Weight.Type.F32).bytes();
    if (!bytes.isDirect()) {
      bytes = allocate(bytes.remaining()).put(bytes).flip();
    }
    return new Borrowed(OnnxGraph.FLOAT, weight.shape(), bytes);
  }

  private static Quantized quantize(Weight weight) {
    int outputs = weight.rows();
    int inputs = weight.columns();
    float[] values = weight.floats();
    float[] scales = new float[outputs];
    byte[] bytes = new byte[values.length];
    for (int out = 0; out < outputs; out++) {
      float largest = Float.MIN_NORMAL * LIMIT;
      for (int in = 0; in < inputs; in++) {
        largest = Math.max(largest, Math.abs(values[out * inputs + in]));
      }
      scales[out] = largest / LIMIT;
      for (int in = 0; in < inputs; in++) {
        bytes[in * outputs + out] = (byte) Math.rint(values[out * inputs + in] / scales[out]);
      }
    }
    ByteBuffer direct = allocate(bytes.length).put(bytes).flip();
    return new Quantized(
        new Borrowed(OnnxGraph.INT8, new long[] {inputs, outputs}, direct),
        Weight.of(scales, outputs));
  }

  private static ByteBuffer allocate(int size) {
    return ByteBuffer.allocateDirect(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
