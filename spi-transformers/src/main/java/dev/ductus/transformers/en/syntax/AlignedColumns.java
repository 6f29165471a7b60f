package dev.ductus.transformers.en.syntax;

import dev.ductus.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds tables that are aligned with spaces. */
final class AlignedColumns {
  private static final Pattern LINE = Pattern.compile("(?m)^.*+$");

  /** Two spaces after a sentence are a habit, and line up only by chance. */
  private static final Pattern GAP =
      Pattern.compile(
          "(?=\\h{2})(?<=\\H)(?!(?<=\\p{Ll}[.?!][\"”)]?)\\h{2}[\\p{Lu}\"“])\\h++(?=\\H)");

  /** A rule, a blank line or a row with no room to spare may stand between two rows. */
  private static final int REACH = 3;

  /** In longer lines, one narrow gap that lines up is more likely a slip. */
  private static final int SHORT_LINE = 60;

  private static final int WIDEST_TABLE = 250;

  /** A line, and the columns at which its gaps start and end. */
  private record Row(Span line, BitSet starts, BitSet ends, int gaps, boolean plainly) {
    static Row of(String text, Span line) {
      BitSet starts = new BitSet();
      BitSet ends = new BitSet();
      boolean wide = false;
      Matcher gap = GAP.matcher(line.length() > WIDEST_TABLE ? "" : line.of(text));
      while (gap.find()) {
        starts.set(gap.start());
        ends.set(gap.end());
        wide |= gap.end() - gap.start() > 2;
      }
      return new Row(line, starts, ends, ends.cardinality(), wide || line.length() < SHORT_LINE);
    }

    boolean linesUpWith(Row other) {
      boolean shared = starts.intersects(other.starts) || ends.intersects(other.ends);
      // Figures are often set flush right, so that only the lines' ends agree.
      boolean flush = gaps > 0 && other.gaps > 0 && line.length() == other.line.length();
      return (shared && (plainly || other.plainly || (gaps > 1 && ends.equals(other.ends))))
          || (flush && line.length() < SHORT_LINE);
    }
  }

  private AlignedColumns() {}

  /** Returns each row up to its table's last column, whose words can change and move nothing. */
  static List<Span> find(String text) {
    List<Row> rows =
        LINE.matcher(text).results().map(m -> Row.of(text, new Span(m.start(), m.end()))).toList();
    List<Span> spans = new ArrayList<>();
    for (int first = 0; first < rows.size(); ) {
      int last = first;
      for (int next = first + 1; next < rows.size() && next <= last + REACH; next++) {
        last = rows.get(last).linesUpWith(rows.get(next)) ? next : last;
      }
      if (last > first) {
        List<Row> table = rows.subList(first, last + 1);
        int width = table.stream().mapToInt(row -> row.ends().length() - 1).max().orElseThrow();
        for (Row row : table) {
          int start = row.line().start();
          spans.add(new Span(start, start + Math.min(width, row.line().length())));
        }
      }
      first = last + 1;
    }
    return spans;
  }
}
