package dev.ductus;

/**
 * That an operator did without a model, as {@link Settings#withFallback} allows.
 *
 * @param operator the operator's id
 * @param effect what it did instead, as a clause
 * @param cause why the model was not to be had, and how to get it
 */
public record Fallback(String operator, String effect, String cause) {
  /** Returns the warning that tells a user of it. */
  public String warning() {
    return effect + ": " + cause;
  }
}
