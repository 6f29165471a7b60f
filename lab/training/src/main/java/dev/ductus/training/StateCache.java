package dev.ductus.training;

import dev.ductus.models.graph.TokenBatch;
import dev.ductus.models.tokens.Sequence;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.bytedeco.pytorch.Tensor;

/**
 * The frozen layers' output for sequences seen before. It fills up to a budget and then stays as it
 * is: each epoch visits everything, so evicting would only trade one miss for another. It stays in
 * memory, since hidden states can be turned back into text.
 */
final class StateCache {
  private record Key(int layers, Sequence sequence) {}

  private final Map<Key, float[]> states = new HashMap<>();
  private final Torch torch;
  private long room;

  StateCache(Torch torch, long bytes) {
    this.torch = torch;
    this.room = bytes;
  }

  Tensor get(int layers, TokenBatch batch, Supplier<Tensor> compute) {
    List<Key> keys = batch.sequences().stream().map(s -> new Key(layers, s)).toList();
    int rows = batch.start(keys.size());
    if (states.keySet().containsAll(keys)) {
      List<float[]> parts = keys.stream().map(states::get).toList();
      int width = parts.get(0).length / batch.start(1);
      float[] all = new float[rows * width];
      for (int i = 0; i < parts.size(); i++) {
        System.arraycopy(parts.get(i), 0, all, batch.start(i) * width, parts.get(i).length);
      }
      return torch.floats(all, rows, width);
    }
    Tensor state = compute.get();
    if (4 * state.numel() <= room) {
      float[] all = Torch.array(state);
      int width = all.length / rows;
      for (int i = 0; i < keys.size(); i++) {
        float[] part = Arrays.copyOfRange(all, batch.start(i) * width, batch.start(i + 1) * width);
        room -= states.putIfAbsent(keys.get(i), part) == null ? 4L * part.length : 0;
      }
    }
    return state;
  }

  void clear() {
    states.clear();
  }
}
