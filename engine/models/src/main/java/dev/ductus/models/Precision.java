package dev.ductus.models;

import dev.ductus.Option;

/** How exactly a network computes. */
public enum Precision {
  /** In 32-bit floats, as PyTorch does. */
  FULL,
  /** In 16-bit floats, which is fast on a GPU and slow on a processor. */
  HALF,
  /**
   * With the layers' products in 8-bit integers, which is fast on a processor. On a GPU it means
   * {@link #HALF}.
   */
  INT8;

  /** Returns the option {@code precision}, with this as its default. */
  public Option<Precision> asDefault() {
    return Option.choice("precision", this, "int8 is faster on a CPU, and half on a GPU.");
  }
}
