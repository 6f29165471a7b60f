package dev.ductus.internal;

import dev.ductus.Option;
import dev.ductus.UnavailableException;
import java.util.function.Supplier;

/** What lets an operator load, and say what it lacks, when the optional neural module is absent. */
public final class Neural {
  /** Mirrors the neural module's {@code Precision}, which a descriptor must not touch. */
  public enum Arithmetic {
    FULL,
    HALF,
    INT8
  }

  private Neural() {}

  /** Returns the option {@code precision}. */
  public static Option<Arithmetic> precision(Arithmetic fallback) {
    return Option.choice("precision", fallback, "int8 is faster on a CPU, and half on a GPU.");
  }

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
