package dev.ductus.jobs.figures;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.util.List;
import java.util.regex.Pattern;

/** A font and colour for a figure's words, which stay text in SVG. */
record Lettering(Font font, Color colour) {
  static final Color INK = new Color(0x1a1a1a);
  static final Color FAINT = new Color(0x595959);
  static final Lettering TITLE = of(Font.BOLD, 15, INK);
  static final Lettering BODY = of(Font.PLAIN, 12, INK);
  static final Lettering LABEL = of(Font.PLAIN, 11, INK);
  static final Lettering NOTE = of(Font.PLAIN, 11, FAINT);
  static final Lettering SMALL = of(Font.PLAIN, 9, FAINT);

  private static final int LONGEST_NAME = 44;
  private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
  private static final Pattern UNSEEN =
      Pattern.compile(
          "[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}&&[^\\x{200C}\\x{200D}]]");

  private static Lettering of(int style, int size, Color colour) {
    return new Lettering(new Font(Font.SANS_SERIF, style, size), colour);
  }

  Lettering in(Color other) {
    return new Lettering(font, other);
  }

  double width(String text) {
    return font.getStringBounds(printable(text), EXACT).getWidth();
  }

  int widest(List<String> texts) {
    return (int) Math.ceil(texts.stream().mapToDouble(this::width).max().orElse(0));
  }

  /** Draws a line of text from {@code x}, with its middle at {@code y}. */
  void draw(Graphics2D canvas, String text, double x, double y) {
    canvas.setFont(font);
    canvas.setColor(colour);
    canvas.drawString(printable(text), (float) x, (float) (y + 0.36 * font.getSize()));
  }

  /** Drops the middle of a long name, since names often differ only at their ends. */
  static String shortened(String name) {
    return name.codePointCount(0, name.length()) <= LONGEST_NAME
        ? name
        : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME / 2))
            + "…"
            + name.substring(name.offsetByCodePoints(name.length(), 1 - LONGEST_NAME / 2));
  }

  /** Replaces what XML forbids, and what would reorder the text. */
  static String printable(String text) {
    return UNSEEN.matcher(text).replaceAll("\uFFFD");
  }
}
