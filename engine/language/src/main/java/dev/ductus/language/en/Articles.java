package dev.ductus.language.en;

import java.util.regex.Pattern;

/** Chooses between "a" and "an" by the sound that a word starts with. */
public final class Articles {
  private static final Pattern VOWEL_SOUND =
      Pattern.compile(
          "(?i)(?:hour|honest|hono|heir|8|1[18]\\b|uni(?:m|n|d|ss|rr))"
              + "|(?!eu|ewe|one\\b|once|u[bcfklrstv][aeiou]|uni|unanim)[aeiou]");

  private Articles() {}

  /** Returns "a" or "an". */
  public static String before(String word) {
    return VOWEL_SOUND.matcher(word).lookingAt() ? "an" : "a";
  }
}
