package dev.ductus.models.graph;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * The decoders of Llama's shape, such as SmolLM2. Qwen2 adds biases to queries, keys and values,
 * and Qwen3 normalises queries and keys.
 */
public final class Llama extends Architecture {
  private static final String EMBEDDINGS = "model.embed_tokens.weight";

  private final String type;
  private final int keyHeads;
  private final float epsilon;
  private final Activation activation;
  private final RotaryPositions rotary;

  Llama(String source, JsonNode config) {
    super(source, config);
    this.type = config.path("model_type").asText();
    this.keyHeads = config.path("num_key_value_heads").asInt(heads);
    this.epsilon = (float) config.path("rms_norm_eps").asDouble(1e-6);
    JsonNode name = config.path("hidden_act");
    this.activation =
        Activation.named(name.asText("silu"))
            .orElseThrow(() -> unsupported("the activation " + name));
    // Transformers 5 moved the rotation's settings into one object.
    JsonNode rope = config.path(config.has("rope_parameters") ? "rope_parameters" : "rope_scaling");
    this.rotary =
        new RotaryPositions(
            config.path("head_dim").asInt(type.equals("qwen3") ? 128 : width() / heads),
            rope.path("rope_theta").asDouble(config.path("rope_theta").asDouble(10_000)));
    String scaling = rope.path("rope_type").asText(rope.path("type").asText("default"));
    refuseIf(!scaling.equals("default"), "the rope scaling " + scaling);
    refuseIf(config.path("use_sliding_window").asBoolean(), "use_sliding_window");
    refuseIf(config.has("quantization_config"), "quantization_config");
    refuseIf(keyHeads < 1 || heads % keyHeads != 0, "heads that its key heads do not divide");
    refuseIf(rotary.width() % 8 != 0, "heads whose width is not a multiple of 8");
  }

  /** The cache of a longer chat would take gigabytes. */
  @Override
  public int maxLength() {
    return Math.min(super.maxLength(), 4096);
  }

  /** Returns the number of heads that queries have. */
  public int heads() {
    return heads;
  }

  /** Applies the head to any rows of the last state, and returns each piece's logit. */
  public Value predictNext(Ops ops, Value rows) {
    boolean tied = config.path("tie_word_embeddings").asBoolean();
    return ops.vocabulary(rows, tied ? EMBEDDINGS : "lm_head.weight");
  }

  @Override
  Value embed(Ops ops) {
    return ops.embedding(EMBEDDINGS, TokenBatch::ids);
  }

  @Override
  Value layer(Ops ops, Value x, int index) {
    String layer = "model.layers." + index + ".";
    Value y =
        ops.add(x, attend(ops, norm(ops, x, layer + "input_layernorm"), layer + "self_attn."));
    Value in = norm(ops, y, layer + "post_attention_layernorm");
    boolean biased = config.path("mlp_bias").asBoolean();
    Value gate = ops.activate(dense(ops, in, layer + "mlp.gate_proj", biased), activation);
    Value wide = ops.multiply(gate, dense(ops, in, layer + "mlp.up_proj", biased));
    Value out = ops.add(y, dense(ops, wide, layer + "mlp.down_proj", biased));
    return index == layers() - 1 ? norm(ops, out, "model.norm") : out;
  }

  private Value attend(Ops ops, Value in, String at) {
    boolean qwen2 = type.equals("qwen2");
    boolean biased = qwen2 || config.path("attention_bias").asBoolean();
    Value query = dense(ops, in, at + "q_proj", biased);
    Value key = dense(ops, in, at + "k_proj", biased);
    if (type.equals("qwen3")) {
      query = norm(ops, query, at + "q_norm");
      key = norm(ops, key, at + "k_norm");
    }
    Value value = dense(ops, in, at + "v_proj", biased);
    Value context =
        ops.causalAttention(ops.rotate(query, rotary), ops.rotate(key, rotary), value, heads);
    return dense(ops, context, at + "o_proj", biased && !qwen2);
  }

  private static Value dense(Ops ops, Value x, String name, boolean biased) {
    return ops.linear(x, name + ".weight", biased ? name + ".bias" : null);
  }

  private Value norm(Ops ops, Value x, String name) {
    return ops.rmsNorm(x, name + ".weight", epsilon);
  }
}
