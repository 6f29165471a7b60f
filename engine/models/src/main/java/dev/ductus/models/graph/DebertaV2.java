package dev.ductus.models.graph;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * The architecture of DeBERTa-v3. Far distances share buckets, and distances are projected by the
 * weights that project content.
 */
final class DebertaV2 extends Deberta {
  private final int buckets;

  DebertaV2(String source, JsonNode config) {
    super(source, config);
    this.buckets = config.path("position_buckets").asInt(-1);
    refuseIf(config.path("conv_kernel_size").asInt(0) > 0, "a convolution");
  }

  @Override
  Value layer(Ops ops, Value x, int index) {
    String layer = "encoder.layer." + index + ".";
    String at = layer + "attention.self.";
    int span = buckets > 0 ? buckets : reach;
    Value distances =
        ops.byDistance(
            "encoder.rel_embeddings.weight",
            d -> Math.max(0, Math.min(2 * span - 1, span - bucket(d))));
    if (config.path("norm_rel_ebd").asText().contains("layer_norm")) {
      distances = ops.layerNorm(distances, "encoder.LayerNorm", epsilon);
    }
    String positional = config.path("share_att_key").asBoolean() ? at : at + "pos_";
    return attend(
        ops,
        x,
        layer,
        ops.linear(x, at + "query_proj"),
        ops.linear(x, at + "key_proj"),
        ops.linear(x, at + "value_proj"),
        ops.linear(distances, positional + "key_proj"),
        ops.linear(distances, positional + "query_proj"));
  }

  private int bucket(int distance) {
    int exact = buckets / 2;
    if (buckets < 1 || Math.abs(distance) <= exact) {
      return distance;
    }
    double share = Math.log((double) Math.abs(distance) / exact) / Math.log((reach - 1.0) / exact);
    return Integer.signum(distance) * (exact + (int) Math.ceil(share * (exact - 1)));
  }
}
