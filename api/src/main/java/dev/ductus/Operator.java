package dev.ductus;

/**
 * What all kinds of operator share. An operator is immutable and thread-safe, gives the same result
 * for the same input and seed, alone or in a batch, and stops with a {@link
 * java.util.concurrent.CancellationException} when its thread is interrupted.
 *
 * <pre>{@code
 * Transformer mask = kit.transformer("mask");
 * mask.preload(); // so that the first request is as quick as the rest
 * }</pre>
 *
 * <p>An empty document is valid input, and an empty batch gives an empty list.
 */
public interface Operator {
  /** Loads now whatever would otherwise load on first use. */
  default void preload() {}

  /**
   * Returns what is needed to repeat this operator's results. A {@link Toolkit} fills it in for the
   * operators that it creates, so plug-ins leave this method alone.
   */
  default Provenance provenance() {
    return Provenance.ofUnmanaged(this);
  }
}
