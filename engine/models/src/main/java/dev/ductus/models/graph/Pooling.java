package dev.ductus.models.graph;

/** How a sequence's rows, markers included, become one. */
public enum Pooling {
  /** Their mean. */
  MEAN,
  /** The first, which is the opening marker's. */
  FIRST,
  /** Each column's greatest value. */
  MAX
}
