package dev.ductus.models.graph;

/** A network, from token ids to one output. The same blueprint is trained and then run. */
@FunctionalInterface
public interface Blueprint {
  /** Applies the operations, which must be the same on every call, and returns the output. */
  Value build(Ops ops);
}
