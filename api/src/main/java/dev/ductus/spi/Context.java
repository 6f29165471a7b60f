package dev.ductus.spi;

import dev.ductus.Operators;
import java.util.function.Supplier;

/**
 * What a toolkit gives an operator: other operators by id, shared resources and the host's
 * settings. An operator may keep its context and use it from any thread. Operators that need each
 * other in a cycle are refused.
 *
 * <pre>{@code
 * Lexicon lexicon = context.shared(Lexicon.class, "slang", Lexicon::load);
 * }</pre>
 *
 * <p>Only Ductus implements it, and a release may add methods.
 */
public interface Context extends Operators {
  /**
   * Returns the toolkit's one resource of this type and key, loading it if need be. A load that
   * fails is tried again on the next call. An {@link AutoCloseable} closes with the toolkit.
   */
  @Override
  <T> T shared(Class<T> type, String key, Supplier<? extends T> loader);

  /** Records in the operator's provenance that its results depend on this model. */
  void recordModel(String name, String sha256);

  /** Records a model whose hash is worked out only if someone asks for the provenance. */
  default void recordModel(String name, Supplier<String> sha256) {
    recordModel(name, sha256.get());
  }
}
