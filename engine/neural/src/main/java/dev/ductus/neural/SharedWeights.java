package dev.ductus.neural;

import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tensor.Weights;
import dev.ductus.neural.OnnxGraph.Borrowed;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The forms of a base's weights that its sessions read in place. Each is made once, when first
 * needed. Single precision needs no making, since it is the mapped file itself.
 */
final class SharedWeights {
  private final Weights base;
  private final Map<String, Borrowed> floats = new HashMap<>();
  private final Map<String, Int8Linear.Matrix> quantized = new HashMap<>();

  SharedWeights(Weights base) {
    this.base = base;
  }

  Weights base() {
    return base;
  }

  Borrowed floats(String name, Weight weight) {
    return get(
        floats,
        name,
        weight,
        () ->
            direct(
                new Borrowed(OnnxGraph.FLOAT, weight.shape(), weight.as(Weight.Type.F32).bytes())));
  }

  Int8Linear.Matrix quantized(String name, Weight weight) {
    return get(
        quantized,
        name,
        weight,
        () -> {
          Int8Linear.Matrix matrix = Int8Linear.quantize(weight);
          return new Int8Linear.Matrix(direct(matrix.bytes()), matrix.scales());
        });
  }

  /** An adapter's own tensors are not kept, since another may use the same names. */
  private synchronized <T> T get(
      Map<String, T> kept, String name, Weight weight, Supplier<T> make) {
    boolean inBase = weight.equals(base.find(name).orElse(null));
    return inBase ? kept.computeIfAbsent(name, unused -> make.get()) : make.get();
  }

  private static Borrowed direct(Borrowed tensor) {
    ByteBuffer bytes = tensor.bytes();
    if (bytes.isDirect()) {
      return tensor;
    }
    ByteBuffer copy = ByteBuffer.allocateDirect(bytes.remaining()).order(ByteOrder.LITTLE_ENDIAN);
    return new Borrowed(tensor.type(), tensor.shape(), copy.put(bytes).flip());
  }
}
