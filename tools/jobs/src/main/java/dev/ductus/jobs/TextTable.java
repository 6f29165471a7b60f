package dev.ductus.jobs;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** A table for a person, on a terminal or a page. A column of numbers is set to the right. */
record TextTable(List<String> headings, List<List<String>> rows) {
  private static final Pattern NUMBER = Pattern.compile("[-+]?[\\d,.]*%?");

  String toText() {
    List<List<String>> all =
        Stream.concat(Stream.of(headings), rows.stream())
            .map(row -> row.stream().map(DisplayText::printable).toList())
            .toList();
    int[] widths =
        IntStream.range(0, headings.size())
            .map(column -> all.stream().mapToInt(row -> width(row.get(column))).max().orElse(0))
            .toArray();
    List<Boolean> numeric = numeric();
    StringBuilder out = new StringBuilder();
    for (List<String> row : all) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        String gap = " ".repeat(widths[column] - width(cell));
        line.append(numeric.get(column) ? gap + cell : cell + gap).append("  ");
      }
      out.append(line.toString().stripTrailing()).append('\n');
    }
    return out.toString();
  }

  /** Appends the table, and returns it. */
  Element addTo(Element parent) {
    Element table = parent.appendElement("div").addClass("data").appendElement("table");
    List<Boolean> numeric = numeric();
    for (int r = -1; r < rows.size(); r++) {
      Element row = table.appendElement("tr");
      for (int column = 0; column < headings.size(); column++) {
        Element cell =
            HtmlPage.add(row, r < 0 ? "th" : "td", (r < 0 ? headings : rows.get(r)).get(column));
        if (numeric.get(column)) {
          cell.addClass("number");
        }
      }
    }
    return table;
  }

  private List<Boolean> numeric() {
    return IntStream.range(0, headings.size())
        .mapToObj(
            column -> rows.stream().allMatch(row -> NUMBER.matcher(row.get(column)).matches()))
        .toList();
  }

  private static int width(String cell) {
    return cell.codePointCount(0, cell.length());
  }
}
