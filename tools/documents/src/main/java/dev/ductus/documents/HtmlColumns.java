package dev.ductus.documents;

import java.util.Arrays;
import org.jsoup.nodes.Element;

/** Tells each cell of an HTML table its column, past the cells that span rows or columns. */
final class HtmlColumns {
  /** For each of the first columns, the last row that a cell reaches. */
  private final int[] takenUntil = new int[64];

  private int row;
  private int column;

  void nextRow() {
    row++;
    column = 0;
  }

  int place(Element cell) {
    int known = takenUntil.length;
    while (column < known && takenUntil[column] >= row) {
      column++;
    }
    int first = column;
    column += Math.max(1, Math.min(known, SafeXml.number(cell.attr("colspan"), 1)));
    int lastRow = row - 1 + SafeXml.number(cell.attr("rowspan"), 1);
    Arrays.fill(takenUntil, Math.min(known, first), Math.min(known, column), lastRow);
    return first;
  }
}
