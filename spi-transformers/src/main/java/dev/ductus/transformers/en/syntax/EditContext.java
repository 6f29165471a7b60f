package dev.ductus.transformers.en.syntax;

import dev.ductus.Edit;
import dev.ductus.Replacement;
import dev.ductus.Span;

/**
 * The words around an edit, without it and with it: all that a local measure needs to see.
 *
 * @param before the stretch as it stands
 * @param after the stretch once edited
 */
public record EditContext(String before, String after) {
  private static final int MARGIN_WORDS = 2;
  private static final int WIDEST_MARGIN = 60;

  /** Returns the edit's extent and two words on each side. */
  public static EditContext around(String text, Edit edit) {
    Span extent = edit.extent();
    int start = extent.start();
    int end = extent.end();
    for (int words = 0; words <= MARGIN_WORDS; words++) {
      while (words > 0
          && start > 0
          && isSpace(text, start - 1)
          && extent.start() - start < WIDEST_MARGIN) {
        start--;
      }
      while (start > 0 && !isSpace(text, start - 1) && extent.start() - start < WIDEST_MARGIN) {
        start--;
      }
      while (words > 0
          && end < text.length()
          && isSpace(text, end)
          && end - extent.end() < WIDEST_MARGIN) {
        end++;
      }
      while (end < text.length() && !isSpace(text, end) && end - extent.end() < WIDEST_MARGIN) {
        end++;
      }
    }
    StringBuilder after = new StringBuilder();
    int at = start;
    for (Replacement part : edit.parts()) {
      after.append(text, at, part.span().start()).append(part.text());
      at = part.span().end();
    }
    return new EditContext(text.substring(start, end), after.append(text, at, end).toString());
  }

  private static boolean isSpace(String text, int index) {
    return Character.isWhitespace(text.charAt(index));
  }

  @Override
  public String toString() {
    return "EditContext[" + before.length() + " chars]";
  }
}
