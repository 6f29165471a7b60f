package dev.ductus;

/**
 * Why an edit was proposed. It is fit to log, so it must not quote the user's text.
 *
 * <pre>{@code
 * new Reason("whilst/while", "Replaces an old word");
 * }</pre>
 *
 * <p>Immutable and thread-safe.
 *
 * @param rule a stable name for the rule, such as {@code contractions/expand}
 * @param description the rule in a few words, for a person
 */
public record Reason(String rule, String description) {
  @Override
  public String toString() {
    return rule + ": " + description;
  }
}
