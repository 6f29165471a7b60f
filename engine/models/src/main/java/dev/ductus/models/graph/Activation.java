package dev.ductus.models.graph;

import java.util.Optional;

/** A function of each number. */
public enum Activation {
  /** The Gaussian error linear unit, exactly. */
  GELU,
  /** Its approximation by a hyperbolic tangent. */
  GELU_TANH,
  /** The positive part. */
  RELU,
  /** The number times its logistic function. */
  SILU,
  /** The hyperbolic tangent. */
  TANH;

  static Optional<Activation> named(String name) {
    return Optional.ofNullable(
        switch (name) {
          case "gelu" -> GELU;
          case "gelu_new", "gelu_fast", "gelu_pytorch_tanh" -> GELU_TANH;
          case "relu" -> RELU;
          case "silu", "swish" -> SILU;
          case "tanh" -> TANH;
          default -> null;
        });
  }
}
