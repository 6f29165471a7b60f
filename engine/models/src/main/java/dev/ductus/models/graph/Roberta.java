package dev.ductus.models.graph;

import com.fasterxml.jackson.databind.JsonNode;

/** RoBERTa: BERT with other heads, and with positions that start after the padding id. */
class Roberta extends Bert {
  Roberta(String source, JsonNode config) {
    super(source, config);
  }

  @Override
  int firstPosition() {
    return config.path("pad_token_id").asInt(1) + 1;
  }

  @Override
  public int maxLength() {
    return super.maxLength() - firstPosition();
  }

  @Override
  public Value classify(Ops ops, Value state, int labels) {
    return head(ops, state, "classifier.dense", Activation.TANH, "classifier.out_proj", labels);
  }

  @Override
  public Value predictWords(Ops ops, Value rows) {
    return wordHead(ops, rows, "lm_head.dense", "lm_head.layer_norm", "lm_head.bias");
  }
}
