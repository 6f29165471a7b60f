package dev.ductus;

/**
 * Why an edit was proposed. It is fit to log, so it must not quote the user's text.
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
