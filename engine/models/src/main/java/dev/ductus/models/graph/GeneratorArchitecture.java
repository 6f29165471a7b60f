package dev.ductus.models.graph;

import com.fasterxml.jackson.databind.JsonNode;

/** A family that writes a piece at a time, with or without an encoder. */
public abstract class GeneratorArchitecture extends Architecture {
  GeneratorArchitecture(String source, JsonNode config) {
    super(source, config);
  }

  /** Returns the id that ends a target. */
  public abstract int end();

  /** Returns the logits of each row's next piece. */
  public abstract Value decode(Ops ops, DecoderOps decoding);
}
