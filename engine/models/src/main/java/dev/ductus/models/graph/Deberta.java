package dev.ductus.models.graph;

import com.fasterxml.jackson.databind.JsonNode;

/** The first DeBERTa, whose attention compares content with relative position and the reverse. */
class Deberta extends EncoderArchitecture {
  final int reach;

  Deberta(String source, JsonNode config) {
    super(source, config, 1e-7);
    String terms = config.path("pos_att_type").toString();
    refuseIf(
        !config.path("relative_attention").asBoolean()
            || !terms.contains("c2p")
            || !terms.contains("p2c"),
        "attention other than c2p with p2c");
    refuseIf(config.path("talking_head").asBoolean(), "talking_head");
    refuseIf(config.path("embedding_size").asInt(width()) != width(), "embedding_size");
    int given = config.path("max_relative_positions").asInt(-1);
    this.reach = given < 1 ? maxLength() : given;
  }

  @Override
  Value embed(Ops ops) {
    boolean absolute = config.path("position_biased_input").asBoolean(true);
    return finishEmbedding(ops, addTypes(ops, words(ops), 0), absolute ? positions(ops, 0) : null);
  }

  @Override
  Value layer(Ops ops, Value x, int index) {
    String layer = "encoder.layer." + index + ".";
    String at = layer + "attention.";
    Value all = ops.linear(x, at + "self.in_proj.weight", null);
    Value query = ops.addBias(ops.part(all, heads, 3, 0), at + "self.q_bias");
    Value key = ops.part(all, heads, 3, 1);
    Value value = ops.addBias(ops.part(all, heads, 3, 2), at + "self.v_bias");
    Value distances =
        ops.byDistance(
            "encoder.rel_embeddings.weight", d -> Math.max(0, Math.min(2 * reach - 1, reach - d)));
    Value distanceKey = ops.linear(distances, at + "self.pos_proj.weight", null);
    Value distanceQuery = ops.linear(distances, at + "self.pos_q_proj");
    return attend(ops, x, layer, query, key, value, distanceKey, distanceQuery);
  }

  /** Does the rest of a layer, once its input and the distances are projected. */
  final Value attend(
      Ops ops,
      Value x,
      String layer,
      Value query,
      Value key,
      Value value,
      Value distanceKey,
      Value distanceQuery) {
    String at = layer + "attention.output.";
    Value bias = ops.disentangledBias(query, key, distanceKey, distanceQuery, heads, scale(3));
    Value context = ops.attention(query, key, value, heads, scale(3), bias);
    return feedForward(ops, join(ops, context, x, at + "dense", at + "LayerNorm"), layer);
  }

  @Override
  public Value classify(Ops ops, Value state, int labels) {
    Activation pooler = activation(config.path("pooler_hidden_act"));
    return head(ops, state, "pooler.dense", pooler, "classifier", labels);
  }
}
