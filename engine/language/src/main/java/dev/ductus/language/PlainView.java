package dev.ductus.language;

import dev.ductus.Span;

/** A text with straight quotes, ordinary spaces and no invisible marks, and a map back to it. */
public final class PlainView {
  private final String text;
  private final int[] origin;

  /** Makes the view of a text. */
  public PlainView(String source) {
    StringBuilder plain = new StringBuilder(source.length());
    origin = new int[source.length()];
    for (int i = 0; i < source.length(); ) {
      int c = source.codePointAt(i);
      int width = Character.charCount(c);
      if (!InvisibleCharacters.isMark(source, i)) {
        for (int k = 0; k < width; k++) {
          origin[plain.length()] = i + k;
          plain.append(plain(source.charAt(i + k)));
        }
      }
      i += width;
    }
    text = plain.toString();
  }

  private static char plain(char c) {
    return switch (c) {
      case '‘', '’', 'ʼ' -> '\'';
      case '“', '”', '„' -> '"';
      default -> c > 0x7F && Character.getType(c) == Character.SPACE_SEPARATOR ? ' ' : c;
    };
  }

  /** Returns the plain text. */
  public String text() {
    return text;
  }

  /** Maps a span that is not empty. Invisible marks at its edges stay outside. */
  public Span toSource(int start, int end) {
    return new Span(origin[start], origin[end - 1] + 1);
  }
}
