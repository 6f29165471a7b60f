package dev.ductus.transformers.en.tone;

import dev.ductus.models.WeightsFile;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.spi.Context;

/** This package's weights. */
final class BundledAdapters {
  private BundledAdapters() {}

  /** Returns the toolkit's one copy of an adapter, and records it in the result's provenance. */
  static Adapter adapter(String name, Context context) {
    String file = "rewriting/" + name + ".safetensors";
    return WeightsFile.shipped(file, "weights/" + file, BundledAdapters.class).adapter(context);
  }
}
