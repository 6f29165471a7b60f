package dev.ductus.transformers.style;

import dev.ductus.neural.tensor.Adapter;
import dev.ductus.spi.Context;

/** This package's weights. They need the optional neural module. */
final class Shipped {
  private Shipped() {}

  /** Returns the toolkit's one copy of an adapter, and records it in the result's provenance. */
  static Adapter adapter(String name, Context context) {
    String file = "rewriting/" + name + ".safetensors";
    Adapter adapter =
        context.shared(
            Adapter.class, file, () -> Adapter.read(Shipped.class, "/dev/ductus/weights/" + file));
    context.recordModel(file, adapter.sha256());
    return adapter;
  }
}
