package dev.ductus.models.graph;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** BERT and its kin, which read a whole text at once and have heads that label it. */
public abstract class EncoderArchitecture extends Architecture {
  final float epsilon;
  final double dropout;
  final Activation activation;

  EncoderArchitecture(String source, JsonNode config, double usualEpsilon) {
    super(source, config);
    this.epsilon = (float) config.path("layer_norm_eps").asDouble(usualEpsilon);
    this.dropout = either("hidden_dropout_prob", "dropout").asDouble(0.1);
    this.activation = activation(either("hidden_act", "activation"));
    refuseIf(width() % heads != 0, "a width that its heads do not divide");
    refuseIf(config.path("is_decoder").asBoolean(), "is_decoder");
  }

  /** Applies the family's text classification head, and returns each sequence's logits. */
  public abstract Value classify(Ops ops, Value state, int labels);

  /** Applies the token classification head to any rows of a hidden state. */
  public final Value tag(Ops ops, Value rows, int labels) {
    return ops.linear(ops.dropout(rows, dropout), "classifier", labels);
  }

  /** Applies the masked-word head to any rows of the last state, and returns each piece's logit. */
  public Value predictWords(Ops ops, Value rows) {
    String head = "cls.predictions.";
    return wordHead(
        ops, rows, head + "transform.dense", head + "transform.LayerNorm", head + "bias");
  }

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
    return ops.embedding("embeddings.word_embeddings.weight", TokenBatch::ids);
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
    Value features = ops.activate(ops.linear(ops.pool(state, Pooling.FIRST), hidden, width()), f);
    return ops.linear(ops.dropout(features, dropout), out, labels);
  }

  /** Every family predicts words alike, too, and ends with the table of word embeddings. */
  final Value wordHead(Ops ops, Value rows, String hidden, String norm, String bias) {
    refuseIf(!config.path("tie_word_embeddings").asBoolean(true), "untied word embeddings");
    Value x = ops.layerNorm(ops.activate(ops.linear(rows, hidden), activation), norm, epsilon);
    return ops.linear(x, "embeddings.word_embeddings.weight", bias);
  }

  final float scale(int terms) {
    return (float) (1 / Math.sqrt((double) terms * width() / heads));
  }

  final Activation activation(JsonNode name) {
    return Activation.named(name.asText("gelu"))
        .orElseThrow(() -> unsupported("the activation " + name));
  }

  private JsonNode either(String key, String alias) {
    return config.has(key) ? config.path(key) : config.path(alias);
  }
}
