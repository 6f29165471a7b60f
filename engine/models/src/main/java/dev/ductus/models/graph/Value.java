package dev.ductus.models.graph;

/**
 * A matrix that a back end has computed, or will. It has a row for each token of a batch, with no
 * padding, until {@link Ops#pool} or {@link Ops#pick} makes fewer.
 */
public interface Value {
  /** Returns the number of columns. */
  int width();
}
