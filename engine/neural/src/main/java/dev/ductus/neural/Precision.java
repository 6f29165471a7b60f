package dev.ductus.neural;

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
  INT8
}
