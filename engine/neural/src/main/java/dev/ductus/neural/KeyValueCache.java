package dev.ductus.neural;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import dev.ductus.models.graph.TokenBatch;
import dev.ductus.neural.CachedDecoderOps.Cached;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * The keys and values of the tokens that a decoder has read, in a slot for each sequence. The
 * runtime extends them in place. The memory only grows, since Java cannot free it on demand.
 */
final class KeyValueCache {
  private static final long MOST_BYTES = 1L << 30;

  private final List<Cached> parts;
  private final FloatBuffer[] buffers;
  private int capacity;

  KeyValueCache(List<Cached> parts) {
    this.parts = parts;
    this.buffers = new FloatBuffer[parts.size()];
    Arrays.setAll(buffers, i -> floats(0));
  }

  static FloatBuffer floats(int count) {
    return ByteBuffer.allocateDirect(Math.multiplyExact(count, Float.BYTES))
        .order(ByteOrder.nativeOrder())
        .asFloatBuffer();
  }

  /**
   * Lays out slots of {@code tokens} each, and forgets what was there. Returns how many there are:
   * as many of those wanted as the memory allows, and at least one.
   */
  int reset(int wanted, int tokens) {
    // Unless told otherwise, the JVM allows as much direct memory as heap.
    long budget = Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 3);
    capacity = TokenBatch.even(tokens);
    long slot = parts.stream().mapToLong(p -> 4L * p.heads() * capacity * p.width()).sum();
    int slots = (int) Math.max(1, Math.min(wanted, budget / slot));
    for (int i = 0; i < buffers.length; i++) {
      if (buffers[i].capacity() < slots * size(i)) {
        buffers[i] = floats(slots * size(i));
      }
    }
    return slots;
  }

  /** Copies the first {@code tokens} of one slot to another. */
  void copy(int from, int to, int tokens) {
    for (int i = 0; i < buffers.length; i++) {
      int width = parts.get(i).width();
      for (int head = 0; head < size(i); head += capacity * width) {
        buffers[i].put(to * size(i) + head, buffers[i], from * size(i) + head, tokens * width);
      }
    }
  }

  /** Adds a run of slots to a run's inputs and outputs. The caller closes the inputs. */
  void bind(
      OrtEnvironment environment,
      int first,
      int count,
      Map<String, OnnxTensor> inputs,
      Map<String, OnnxTensor> outputs)
      throws OrtException {
    for (int i = 0; i < buffers.length; i++) {
      Cached part = parts.get(i);
      FloatBuffer slots = buffers[i].slice(first * size(i), count * size(i));
      long[] shape = {count, part.heads(), capacity, part.width()};
      OnnxTensor tensor = OnnxTensor.createTensor(environment, slots, shape);
      inputs.put(part.past(), tensor);
      outputs.put(part.present(), tensor);
    }
  }

  private int size(int part) {
    return parts.get(part).heads() * capacity * parts.get(part).width();
  }
}
