package dev.ductus.models.graph;

import com.fasterxml.jackson.databind.JsonNode;

/** DistilBERT: BERT without segments, under other names. */
final class DistilBert extends EncoderArchitecture {
  DistilBert(String source, JsonNode config) {
    super(source, config, 1e-12);
  }

  @Override
  Value embed(Ops ops) {
    return finishEmbedding(ops, words(ops), positions(ops, 0));
  }

  @Override
  Value layer(Ops ops, Value x, int index) {
    String layer = "transformer.layer." + index + ".";
    Value query = ops.linear(x, layer + "attention.q_lin");
    Value key = ops.linear(x, layer + "attention.k_lin");
    Value value = ops.linear(x, layer + "attention.v_lin");
    Value context = ops.attention(query, key, value, heads, scale(1), null);
    Value attended = join(ops, context, x, layer + "attention.out_lin", layer + "sa_layer_norm");
    Value wide = ops.activate(ops.linear(attended, layer + "ffn.lin1"), activation);
    return join(ops, wide, attended, layer + "ffn.lin2", layer + "output_layer_norm");
  }

  @Override
  public Value classify(Ops ops, Value state, int labels) {
    return head(ops, state, "pre_classifier", Activation.RELU, "classifier", labels);
  }

  @Override
  public Value predictWords(Ops ops, Value rows) {
    return wordHead(ops, rows, "vocab_transform", "vocab_layer_norm", "vocab_projector.bias");
  }
}
