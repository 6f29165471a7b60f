package dev.ductus.neural.graph;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.BadInputException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A family of encoders, at the sizes that one model's config.json gives. It is immutable. */
public abstract class Architecture {
  final JsonNode config;
  final String source;
  final int heads;
  final float epsilon;
  final double dropout;
  final Activation activation;
  private final int layers;
  private final int width;

  Architecture(String source, JsonNode config, double usualEpsilon) {
    this.source = source;
    this.config = config;
    this.layers = size("num_hidden_layers", "n_layers", "num_layers");
    this.width = size("hidden_size", "dim", "d_model");
    this.heads = size("num_attention_heads", "n_heads", "num_heads");
    this.epsilon = (float) config.path("layer_norm_eps").asDouble(usualEpsilon);
    this.dropout = either("hidden_dropout_prob", "dropout").asDouble(0.1);
    this.activation = activation(either("hidden_act", "activation"));
    refuseIf(width % heads != 0 && !config.has("d_kv"), "a width that its heads do not divide");
    refuseIf(config.path("is_decoder").asBoolean(), "is_decoder");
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
      case "t5" -> new T5(source, config);
      default ->
          throw new BadInputException(
              ("%s: the architecture '%s' is unknown. Ductus has bert, ernie, roberta, distilbert,"
                      + " mpnet, deberta and t5, and runs other encoders from an ONNX export")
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

  /** Applies the family's text classification head, and returns each sequence's logits. */
  public abstract Value classify(Ops ops, Value state, int labels);

  /** Applies the token classification head to any rows of a hidden state. */
  public final Value tag(Ops ops, Value rows, int labels) {
    return ops.linear(ops.dropout(rows, dropout), "classifier", labels);
  }

  /** Applies the masked-word head to any rows of the last state, and returns each piece's logit. */
  public abstract Value predictWords(Ops ops, Value rows);

  abstract Value embed(Ops ops);

  abstract Value layer(Ops ops, Value x, int index);

  /** Projects a block's result, adds the block's input and normalises. */
  final Value join(Ops ops, Value result, Value input, String projection, String norm) {
    return ops.addNorm(ops.dropout(ops.linear(result, projection), dropout), input, norm, epsilon);
  }

  final Value feedForward(Ops ops, Value x, String layer) {
    Value wide = ops.activate(ops.linear(x, layer + "intermediate.dense"), activation);
    return join(ops, wide, x, layer + "output.dense", layer + "output.LayerNorm");
  }

  final Value finishEmbedding(Ops ops, Value x, @Nullable Value positions) {
    String norm = "embeddings.LayerNorm";
    return ops.dropout(
        positions == null
            ? ops.layerNorm(x, norm, epsilon)
            : ops.addNorm(x, positions, norm, epsilon),
        dropout);
  }

  final Value words(Ops ops) {
    return ops.embedding("embeddings.word_embeddings.weight", Batch::ids);
  }

  final Value positions(Ops ops, int first) {
    return ops.embedding("embeddings.position_embeddings.weight", b -> b.positions(first));
  }

  final Value addTypes(Ops ops, Value x, int usualCount) {
    int count = config.path("type_vocab_size").asInt(usualCount);
    return count == 0
        ? x
        : ops.add(x, ops.embedding("embeddings.token_type_embeddings.weight", b -> b.types(count)));
  }

  /** Every family classifies alike: the first token, a square layer, then the labels' layer. */
  final Value head(Ops ops, Value state, String hidden, Activation f, String out, int labels) {
    Value features = ops.activate(ops.linear(ops.pool(state, Pooling.FIRST), hidden, width), f);
    return ops.linear(ops.dropout(features, dropout), out, labels);
  }

  /** Every family predicts words alike, too, and ends with the table of word embeddings. */
  final Value wordHead(Ops ops, Value rows, String hidden, String norm, String bias) {
    refuseIf(!config.path("tie_word_embeddings").asBoolean(true), "untied word embeddings");
    Value x = ops.layerNorm(ops.activate(ops.linear(rows, hidden), activation), norm, epsilon);
    return ops.linear(x, "embeddings.word_embeddings.weight", bias);
  }

  final float scale(int terms) {
    return (float) (1 / Math.sqrt((double) terms * width / heads));
  }

  final Activation activation(JsonNode name) {
    return Activation.named(name.asText("gelu"))
        .orElseThrow(() -> unsupported("the activation " + name));
  }

  final void refuseIf(boolean condition, String feature) {
    if (condition) {
      throw unsupported(feature);
    }
  }

  final BadInputException unsupported(String feature) {
    return new BadInputException(
        source + ": config.json has " + feature + ", which is not supported");
  }

  private JsonNode either(String key, String alias) {
    return config.has(key) ? config.path(key) : config.path(alias);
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
