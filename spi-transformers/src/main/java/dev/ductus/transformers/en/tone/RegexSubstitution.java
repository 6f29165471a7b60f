package dev.ductus.transformers.en.tone;

import java.util.List;
import java.util.regex.Pattern;

/** A pattern, and what replaces each of its matches. */
record RegexSubstitution(Pattern pattern, String replacement) {
  RegexSubstitution(String regex, String replacement) {
    this(Pattern.compile(regex), replacement);
  }

  /** Applies each in turn. */
  static String all(List<RegexSubstitution> steps, String text) {
    String result = text;
    for (RegexSubstitution step : steps) {
      result = step.pattern().matcher(result).replaceAll(step.replacement());
    }
    return result;
  }
}
