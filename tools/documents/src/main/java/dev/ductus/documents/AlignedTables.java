package dev.ductus.documents;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the lines of plain text whose spacing is layout: tables, and indented code. */
final class AlignedTables {
  private static final int WIDEST = 400;
  private static final Pattern GAP =
      Pattern.compile("(?<=\\S)(?:[ \\u00A0]{2,}+|\\h*\\t\\h*+)(?=\\S)");
  private static final Pattern RULE = Pattern.compile("[-=_+|:\\h\\u2500-\\u257F]{3,}+");
  private static final Pattern BARRED = Pattern.compile("\\h*+[|│].*[|│]\\h*+|.*\\h[|│]\\h.*");
  private static final Pattern CODE =
      Pattern.compile("(?: {4}|\\t).*(?:\\);|[{}])\\h*+(?:(?://|#).*+)?");

  private AlignedTables() {}

  static BitSet find(List<String> lines) {
    BitSet rows = new BitSet();
    int previous = -1;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.isBlank() || line.length() > WIDEST) {
        previous = -1;
      } else if (!RULE.matcher(line).matches()) {
        if (CODE.matcher(line).matches()) {
          rows.set(i);
        } else if (previous >= 0 && areRows(lines.get(previous), line, rows.get(previous))) {
          rows.set(previous, i + 1);
        }
        previous = i;
      }
    }
    return rows;
  }

  /**
   * Two spaces after a stop, or in justified text, line up by chance. So a table starts where most
   * gaps line up and one is wider than that, and goes on while any does.
   */
  private static boolean areRows(String above, String below, boolean started) {
    if (BARRED.matcher(above).matches() && BARRED.matcher(below).matches()) {
      return true;
    }
    Gaps upper = new Gaps(above);
    Gaps lower = new Gaps(below);
    int most = Math.max(upper.count, lower.count);
    if (upper.count == 0 || lower.count == 0) {
      return false;
    }
    int aligned = Math.max(shared(upper.starts, lower.starts), shared(upper.ends, lower.ends));
    aligned = Math.max(aligned, Math.min(upper.tabs, lower.tabs));
    return started
        ? aligned > 0
        : aligned * 2 >= most && (upper.wide || lower.wide || (aligned == most && most > 1));
  }

  private static int shared(BitSet a, BitSet b) {
    return (int) a.stream().filter(b::get).count();
  }

  /** Where the cells after a line's gaps start and end. */
  private static final class Gaps {
    final BitSet starts = new BitSet();
    final BitSet ends = new BitSet();
    int count;
    int tabs;
    boolean wide;

    Gaps(String line) {
      for (Matcher gap = GAP.matcher(line); gap.find(); ) {
        boolean tab = gap.group().indexOf('\t') >= 0;
        boolean narrow = gap.group().length() == 2 && !tab;
        if (narrow && ".?!\"”".indexOf(line.charAt(gap.start() - 1)) >= 0) {
          continue;
        }
        ends.set(gap.start(), count++ > 0);
        starts.set(gap.end());
        tabs += tab ? 1 : 0;
        wide |= !narrow;
      }
      // The lines of justified text all end in one column, so only a number's end tells.
      String content = line.stripTrailing();
      ends.set(content.length(), Character.isDigit(content.charAt(content.length() - 1)));
    }
  }
}
