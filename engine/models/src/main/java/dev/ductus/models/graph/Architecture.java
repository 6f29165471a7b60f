package dev.ductus.models.graph;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.BadInputException;
import java.util.Arrays;
import java.util.Objects;

/** A family of transformers, at the sizes that one model's config.json gives. It is immutable. */
public abstract class Architecture {
  final JsonNode config;
  final String source;
  final int heads;

  private final int layers;
  private final int width;

  Architecture(String source, JsonNode config) {
    this.source = source;
    this.config = config;
    this.layers = size("num_hidden_layers", "n_layers", "num_layers");
    this.width = size("hidden_size", "dim", "d_model");
    this.heads = size("num_attention_heads", "n_heads", "num_heads");
  }

  /**
   * Reads a config.json. {@code source} names the model in error messages.
   *
   * @throws BadInputException if the architecture is unknown
   */
  public static Architecture of(String source, JsonNode config) {
    String type = config.path("model_type").asText("(no model_type)");
    return switch (type) {
      case "bert", "ernie" -> new Bert(source, config);
      case "roberta" -> new Roberta(source, config);
      case "distilbert" -> new DistilBert(source, config);
      case "mpnet" -> new MpNet(source, config);
      case "deberta" -> new Deberta(source, config);
      case "deberta-v2" -> new DebertaV2(source, config);
      case "llama", "qwen2", "qwen3" -> new Llama(source, config);
      case "t5" -> new T5(source, config);
      default ->
          throw new BadInputException(
              ("%s: the architecture '%s' is unknown. Ductus has bert, ernie, roberta, distilbert,"
                      + " mpnet, deberta, deberta-v2, t5, llama, qwen2 and qwen3, and runs other"
                      + " encoders from an ONNX export")
                  .formatted(source, type));
    };
  }

  /** Returns the number of layers. */
  public final int layers() {
    return layers;
  }

  /** Returns the width of a hidden state. */
  public final int width() {
    return width;
  }

  /** Returns the most tokens in a sequence, markers included. */
  public int maxLength() {
    return config.path("max_position_embeddings").asInt(512);
  }

  /**
   * Returns each token's hidden state after the first {@code count} layers, where 0 gives the
   * embeddings. Layers above the highest that a blueprint asks for cost nothing.
   */
  public final Value state(Ops ops, int count) {
    Objects.checkIndex(count, layers + 1);
    return ops.state(
        count, () -> count == 0 ? embed(ops) : layer(ops, state(ops, count - 1), count - 1));
  }

  /** Returns each token's hidden state after the last layer. */
  public final Value last(Ops ops) {
    return state(ops, layers);
  }

  abstract Value embed(Ops ops);

  abstract Value layer(Ops ops, Value x, int index);

  final void refuseIf(boolean condition, String feature) {
    if (condition) {
      throw unsupported(feature);
    }
  }

  final BadInputException unsupported(String feature) {
    return new BadInputException(
        source + ": config.json has " + feature + ", which is not supported");
  }

  private int size(String... names) {
    int size =
        Arrays.stream(names)
            .filter(config::has)
            .mapToInt(name -> config.path(name).asInt())
            .findFirst()
            .orElse(0);
    if (size < 1) {
      throw new BadInputException(source + ": config.json lacks " + names[0]);
    }
    return size;
  }
}
