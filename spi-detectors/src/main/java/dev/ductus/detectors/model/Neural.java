package dev.ductus.detectors.model;

import dev.ductus.Option;
import dev.ductus.UnavailableException;
import java.util.function.Supplier;

/** What lets these providers load when the optional neural module is absent. */
final class Neural {
  /** Mirrors the neural module's own enum, which a descriptor must not touch. */
  enum Arithmetic {
    FULL,
    HALF,
    INT8
  }

  static final Option<Arithmetic> PRECISION =
      Option.choice("precision", Arithmetic.FULL, "int8 is faster on a CPU, and half on a GPU.");

  private Neural() {}

  static <T> T require(Supplier<T> work) {
    try {
      return work.get();
    } catch (NoClassDefFoundError e) {
      throw new UnavailableException("This operator needs ductus-neural on the class path", e);
    }
  }
}
