package dev.ductus.models.tensor;

import dev.ductus.BadInputException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A model's tensors, under the names that its architecture uses. A checkpoint with a head puts a
 * prefix such as {@code bert.} on the encoder's tensors, and old ones say {@code gamma} and {@code
 * beta} for a norm's weight and bias. T5's leaves out its output table if that is the input's. All
 * are undone here.
 */
public final class Weights {
  private static final Pattern PREFIX =
      Pattern.compile("^(bert|roberta|distilbert|mpnet|deberta|ernie)\\.");

  private final String source;
  private final Map<String, Weight> tensors;

  private Weights(String source, Map<String, Weight> tensors) {
    this.source = source;
    this.tensors = tensors;
  }

  /**
   * Maps a safetensors file, or all the shards that a {@link ShardIndex} names.
   *
   * @throws BadInputException if a file is missing or malformed
   */
  public static Weights read(Path file) {
    Map<String, Weight> stored = new TreeMap<>();
    for (Path shard : ShardIndex.files(file)) {
      for (Map.Entry<String, Weight> tensor : Safetensors.read(shard).tensors().entrySet()) {
        if (stored.put(tensor.getKey(), tensor.getValue()) != null) {
          throw new BadInputException(file + ": has two shards with the tensor " + tensor.getKey());
        }
      }
    }
    Map<String, Weight> tensors = new HashMap<>();
    stored.forEach((name, weight) -> tensors.put(usualName(name), weight));
    Weight shared = tensors.get("shared.weight");
    if (shared != null) {
      tensors.putIfAbsent("lm_head.weight", shared);
    }
    return new Weights(file.toString(), tensors);
  }

  private static String usualName(String stored) {
    return PREFIX
        .matcher(stored)
        .replaceFirst("")
        .replace("LayerNorm.gamma", "LayerNorm.weight")
        .replace("LayerNorm.beta", "LayerNorm.bias");
  }

  /** Returns these weights with an adapter's on top. */
  public Weights with(Adapter adapter) {
    Map<String, Weight> all = new HashMap<>(tensors);
    all.putAll(adapter.tensors());
    return new Weights(source, all);
  }

  /** Returns a tensor, if there is one of that name. */
  public Optional<Weight> find(String name) {
    return Optional.ofNullable(tensors.get(name));
  }

  /**
   * Returns a tensor.
   *
   * @throws BadInputException if there is none of that name
   */
  public Weight get(String name) {
    return find(name)
        .orElseThrow(() -> new BadInputException(source + ": lacks the tensor " + name));
  }
}
