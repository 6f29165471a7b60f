package dev.ductus.models.graph;

import com.fasterxml.jackson.databind.JsonNode;

/** MPNet: RoBERTa without segments, and with a learnt bias for each distance between tokens. */
final class MpNet extends Roberta {
  private static final int BUCKETS = 32;
  private static final int FARTHEST = 128;

  MpNet(String source, JsonNode config) {
    super(source, config);
  }

  @Override
  Value embed(Ops ops) {
    return finishEmbedding(ops, words(ops), positions(ops, firstPosition()));
  }

  @Override
  Value layer(Ops ops, Value x, int index) {
    String layer = "encoder.layer." + index + ".";
    String at = layer + "attention.";
    Value query = ops.linear(x, at + "attn.q");
    Value key = ops.linear(x, at + "attn.k");
    Value value = ops.linear(x, at + "attn.v");
    Value bias =
        ops.distanceBias(
            ops.byDistance(
                "encoder.relative_attention_bias.weight",
                d -> RelativePositionBuckets.bothWays(d, BUCKETS, FARTHEST)));
    Value context = ops.attention(query, key, value, heads, scale(1), bias);
    return feedForward(ops, join(ops, context, x, at + "attn.o", at + "LayerNorm"), layer);
  }
}
