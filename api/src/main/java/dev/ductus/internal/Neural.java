package dev.ductus.internal;

import dev.ductus.UnavailableException;
import java.util.function.Supplier;

/** Needless with {@code dev.ductus.models}, whose {@code NeuralAttempt} falls back. */
public final class Neural {

  private Neural() {}

  /**
   * Runs work that uses the neural module. The lambda must neither return nor capture one of that
   * module's types, or the JVM looks for it before this method is entered.
   *
   * @param id the operator, for the message
   * @throws UnavailableException if the module is absent
   */
  public static <T> T require(String id, Supplier<T> work) {
    try {
      return work.get();
    } catch (NoClassDefFoundError e) {
      throw new UnavailableException("'" + id + "' needs the jar dev.ductus:ductus-neural", e);
    }
  }
}
