package dev.ductus.transformers.en.syntax;

import java.util.Locale;

/** Capital letters. */
public final class Casing {
  private Casing() {}

  /** Returns whether a word starts with a capital, as a placeholder such as {@code [NAME]} does. */
  public static boolean isCapitalised(String word) {
    int first = word.length() > 1 && word.charAt(0) == '[' ? 1 : 0;
    return !word.isEmpty() && Character.isUpperCase(word.codePointAt(first));
  }

  /** Returns the text with a capital first letter. */
  public static String capital(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** Returns the text with a small first letter, unless it starts with the word "I". */
  public static String small(String text) {
    boolean pronoun =
        text.startsWith("I") && (text.length() == 1 || !Character.isLetter(text.charAt(1)));
    return text.isEmpty() || pronoun
        ? text
        : Character.toLowerCase(text.charAt(0)) + text.substring(1);
  }

  /** Returns lower-case {@code text} in the case of {@code model}. */
  public static String like(String model, String text) {
    if (model.isEmpty() || !Character.isUpperCase(model.charAt(0))) {
      return text;
    }
    boolean shouted = model.length() > 1 && model.equals(model.toUpperCase(Locale.ROOT));
    return shouted ? text.toUpperCase(Locale.ROOT) : capital(text);
  }
}
