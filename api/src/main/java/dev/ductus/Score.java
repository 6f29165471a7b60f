package dev.ductus;

import java.util.OptionalDouble;

/**
 * A finite number, or an abstention with its reason. The operator's descriptor gives the scale.
 *
 * <pre>{@code
 * if (score instanceof Score.Abstention none) {
 *   System.out.println("No answer: " + none.reason());
 * }
 * }</pre>
 *
 * <p>An abstention is not zero, so do not default it to a number. Immutable and thread-safe.
 */
public sealed interface Score {
  /** Returns a score with a value, which must be finite. */
  static Score of(double value) {
    return new Value(value);
  }

  /** Returns an abstention. The reason is fit to log, so it must not quote the user's text. */
  static Score abstain(String reason) {
    return new Abstention(reason);
  }

  /** Returns the value, or nothing for an abstention. */
  default OptionalDouble asDouble() {
    return this instanceof Value score ? OptionalDouble.of(score.value()) : OptionalDouble.empty();
  }

  /**
   * An answer.
   *
   * @param value never NaN or infinite
   */
  record Value(double value) implements Score {
    /** Refuses a value that is not finite. */
    public Value {
      if (!Double.isFinite(value)) {
        throw new IllegalArgumentException("A score must be finite: abstain instead of " + value);
      }
    }
  }

  /**
   * No answer.
   *
   * @param reason why not, for a person
   */
  record Abstention(String reason) implements Score {}
}
