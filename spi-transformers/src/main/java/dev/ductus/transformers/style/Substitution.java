package dev.ductus.transformers.style;

import java.util.List;
import java.util.regex.Pattern;

/** A pattern, and what replaces each of its matches. */
record Substitution(Pattern pattern, String replacement) {
  Substitution(String regex, String replacement) {
    this(Pattern.compile(regex), replacement);
  }

  /** Applies each in turn. */
  static String all(List<Substitution> steps, String text) {
    String result = text;
    for (Substitution step : steps) {
      result = step.pattern().matcher(result).replaceAll(step.replacement());
    }
    return result;
  }
}
