package dev.ductus.spi;

import dev.ductus.Operators;

/**
 * What a toolkit gives an operator: other operators by id, shared resources and the host's
 * settings. An operator may keep its context and use it from any thread. Operators that need each
 * other in a cycle are refused.
 *
 * <p>Only Ductus implements it, and a release may add methods.
 */
public interface Context extends Operators {
  /** Records in the operator's provenance that its results depend on this model. */
  void recordModel(String name, String sha256);
}
