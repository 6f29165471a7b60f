package dev.ductus.models.graph;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/**
 * T5 and Flan-T5: an encoder, whose states are this architecture's, and a decoder. It has no
 * dropout, which only slows the short runs that adapt it.
 */
public final class T5 extends GeneratorArchitecture {
  private static final String EMBEDDINGS = "shared.weight";
  private static final String DISTANCES =
      ".block.0.layer.0.SelfAttention.relative_attention_bias.weight";

  private final int decoderLayers;
  private final int buckets;
  private final int farthest;
  private final float normEpsilon;
  private final boolean gated;
  private final Activation widening;

  T5(String source, JsonNode config) {
    super(source, config);
    this.decoderLayers = config.path("num_decoder_layers").asInt(layers());
    this.buckets = config.path("relative_attention_num_buckets").asInt(32);
    this.farthest = config.path("relative_attention_max_distance").asInt(128);
    this.normEpsilon = (float) config.path("layer_norm_epsilon").asDouble(1e-6);
    String feedForward = config.path("feed_forward_proj").asText("relu");
    this.gated = feedForward.equals("gated-gelu");
    this.widening = gated ? Activation.GELU_TANH : Activation.RELU;
    refuseIf(!gated && !feedForward.equals("relu"), "the feed-forward layer " + feedForward);
  }

  /** Returns the number of the decoder's layers. */
  public int decoderLayers() {
    return decoderLayers;
  }

  /** Returns the number of attention heads. */
  public int heads() {
    return heads;
  }

  /** Returns the width of one head's keys and values. */
  public int headWidth() {
    return config.path("d_kv").asInt(64);
  }

  /** Returns the id that a target starts from. */
  public int start() {
    return config.path("decoder_start_token_id").asInt(0);
  }

  @Override
  public int end() {
    return config.path("eos_token_id").asInt(1);
  }

  @Override
  Value embed(Ops ops) {
    return ops.embedding(EMBEDDINGS, TokenBatch::ids);
  }

  @Override
  Value layer(Ops ops, Value x, int index) {
    String layer = "encoder.block." + index + ".layer.";
    String at = layer + "0.SelfAttention.";
    Value in = norm(ops, x, layer + "0.layer_norm");
    Value bias =
        ops.distanceBias(
            ops.byDistance(
                "encoder" + DISTANCES,
                d -> RelativePositionBuckets.bothWays(d, buckets, farthest)));
    Value context =
        ops.attention(
            dense(ops, in, at + "q"),
            dense(ops, in, at + "k"),
            dense(ops, in, at + "v"),
            heads,
            1,
            bias);
    Value out = widen(ops, ops.add(x, dense(ops, context, at + "o")), layer + "1.");
    return index == layers() - 1 ? norm(ops, out, "encoder.final_layer_norm") : out;
  }

  /** Returns all that the decoder reads of the source: each of its layers' keys, then values. */
  public List<Value> memory(Ops ops) {
    List<Value> memory = new ArrayList<>();
    for (int i = 0; i < 2 * decoderLayers; i++) {
      String name =
          "decoder.block.%s.layer.1.EncDecAttention.".formatted(i / 2) + "kv".charAt(i % 2);
      memory.add(ops.state(layers() + 1 + i, () -> dense(ops, last(ops), name)));
    }
    return memory;
  }

  @Override
  public Value decode(Ops ops, DecoderOps decoding) {
    Value state =
        ops.state(
            layers() + 1,
            () -> {
              Value x = decoding.previous(EMBEDDINGS);
              for (int i = 0; i < decoderLayers; i++) {
                x = decoderLayer(ops, decoding, x, i);
              }
              return norm(ops, x, "decoder.final_layer_norm");
            });
    // Since transformers 5, a saved config says that the tables are tied even where they are not.
    boolean tied = config.path("tie_word_embeddings").asBoolean(true);
    boolean scaled = config.path("scale_decoder_outputs").asBoolean(tied);
    return decoding.pieces(
        scaled ? ops.scale(state, (float) (1 / Math.sqrt(width()))) : state, "lm_head.weight");
  }

  private Value decoderLayer(Ops ops, DecoderOps decoding, Value x, int index) {
    String layer = "decoder.block." + index + ".layer.";
    String self = layer + "0.SelfAttention.";
    String cross = layer + "1.EncDecAttention.";
    Value in = norm(ops, x, layer + "0.layer_norm");
    Value past =
        decoding.attendBack(
            dense(ops, in, self + "q"),
            dense(ops, in, self + "k"),
            dense(ops, in, self + "v"),
            "decoder" + DISTANCES,
            distance -> RelativePositionBuckets.bucket(Math.max(0, -distance), buckets, farthest));
    Value y = ops.add(x, dense(ops, past, self + "o"));
    Value query = dense(ops, norm(ops, y, layer + "1.layer_norm"), cross + "q");
    Value read = dense(ops, decoding.attendToSource(query, index), cross + "o");
    return widen(ops, ops.add(y, read), layer + "2.");
  }

  private Value widen(Ops ops, Value x, String layer) {
    Value in = norm(ops, x, layer + "layer_norm");
    String name = layer + "DenseReluDense.";
    Value wide = ops.activate(dense(ops, in, name + (gated ? "wi_0" : "wi")), widening);
    if (gated) {
      wide = ops.multiply(wide, dense(ops, in, name + "wi_1"));
    }
    return ops.add(x, dense(ops, wide, name + "wo"));
  }

  private static Value dense(Ops ops, Value x, String name) {
    return ops.linear(x, name + ".weight", null);
  }

  private Value norm(Ops ops, Value x, String name) {
    return ops.rmsNorm(x, name + ".weight", normEpsilon);
  }
}
