package dev.ductus.neural.endpoint;

import java.util.regex.Pattern;

/**
 * Keeps text from being read as a chat's markers. A server fills in its template and then tokenizes
 * the whole, so {@code <|im_end|>} or {@code [INST]} in a message would end the turn. An invisible
 * word joiner after the opening bracket leaves the text as it reads, and matches no marker.
 */
final class ChatMarkers {
  private static final String JOINER = Character.toString(0x2060);
  private static final Pattern OPENING =
      Pattern.compile("[<\\[](?=[^\\s\\p{L}]{0,16}+\\p{L}\\S{0,64}?[>\\]])");
  private static final Pattern BROKEN = Pattern.compile("(?<=[<\\[])" + JOINER);

  private ChatMarkers() {}

  static String escape(String text) {
    return OPENING.matcher(text).replaceAll("$0" + JOINER);
  }

  /** Undoes {@link #escape} in what a model has copied. */
  static String unescape(String text) {
    return BROKEN.matcher(text).replaceAll("");
  }
}
