package dev.ductus.detectors.style.model;

import java.util.ArrayList;
import java.util.List;

/** Cuts a text into pieces of about a paragraph, the size that the head is trained on. */
public final class ParagraphWindows {
  private static final int LONGEST = 800;

  private ParagraphWindows() {}

  /**
   * Returns windows of similar length that hold all but the white space between them, with LF for
   * CRLF. A cut falls between paragraphs if it can, else between sentences, else between words. A
   * blank text has no window.
   */
  public static List<String> of(String source) {
    String text = source.replace("\r\n", "\n").replace("\uFEFF", "").strip();
    List<String> windows = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int end = text.length() - start <= LONGEST ? text.length() : cut(text, start);
      windows.add(text.substring(start, end).strip());
      start = end;
      while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
        start++;
      }
    }
    return windows;
  }

  private static int cut(String text, int start) {
    int left = text.length() - start;
    int even = left / ((left + LONGEST - 1) / LONGEST);
    int best = start + even - (Character.isLowSurrogate(text.charAt(start + even)) ? 1 : 0);
    int bestMerit = 0;
    for (int length = even / 2; length <= Math.min(LONGEST, left - even / 2); length++) {
      int merit = rank(text, start + length) * LONGEST - Math.abs(length - even);
      if (merit > bestMerit) {
        best = start + length;
        bestMerit = merit;
      }
    }
    return best;
  }

  private static int rank(String text, int at) {
    if (!Character.isWhitespace(text.charAt(at))) {
      return 0;
    }
    if (text.startsWith("\n\n", at)) {
      return 3;
    }
    int last = "\"'”’)".indexOf(text.charAt(at - 1)) >= 0 ? at - 2 : at - 1;
    return ".?!".indexOf(text.charAt(last)) >= 0 ? 2 : 1;
  }
}
