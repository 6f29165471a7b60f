package dev.ductus.models.graph;

import com.fasterxml.jackson.databind.JsonNode;

/** BERT, which MiniLM, LaBSE and ERNIE 2.0 share. */
class Bert extends EncoderArchitecture {
  Bert(String source, JsonNode config) {
    super(source, config, 1e-12);
    refuseIf(
        !config.path("position_embedding_type").asText("absolute").equals("absolute"),
        "relative positions");
    refuseIf(config.path("use_task_id").asBoolean(), "use_task_id");
  }

  int firstPosition() {
    return 0;
  }

  @Override
  Value embed(Ops ops) {
    return finishEmbedding(ops, addTypes(ops, words(ops), 2), positions(ops, firstPosition()));
  }

  @Override
  Value layer(Ops ops, Value x, int index) {
    String layer = "encoder.layer." + index + ".";
    String at = layer + "attention.";
    Value query = ops.linear(x, at + "self.query");
    Value key = ops.linear(x, at + "self.key");
    Value value = ops.linear(x, at + "self.value");
    Value context = ops.attention(query, key, value, heads, scale(1), null);
    return feedForward(
        ops, join(ops, context, x, at + "output.dense", at + "output.LayerNorm"), layer);
  }

  @Override
  public Value classify(Ops ops, Value state, int labels) {
    return head(ops, state, "pooler.dense", Activation.TANH, "classifier", labels);
  }
}
