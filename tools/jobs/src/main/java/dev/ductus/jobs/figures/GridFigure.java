package dev.ductus.jobs.figures;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A table of counts or percentages, each cell shaded by its share of its row. XChart's heat map
 * would drop the names of most rows.
 */
public final class GridFigure {
  private static final int MARGIN = 14;
  private static final int CELL = 28;
  private static final int ROW = 17;

  private GridFigure() {}

  /** Draws the table, and leaves a cell that holds 0 empty. */
  public static Figure of(
      String title,
      List<String> rows,
      List<String> columns,
      int[][] cells,
      IntUnaryOperator rowTotal,
      String caption) {
    List<String> rowNames = rows.stream().map(Lettering::shortened).toList();
    List<String> columnNames = columns.stream().map(Lettering::shortened).toList();
    int left = MARGIN + Lettering.LABEL.widest(rowNames) + 8;
    int heading = Lettering.LABEL.widest(columnNames) + 12;
    boolean level = heading * columns.size() <= 600;
    int cell = level ? Math.max(CELL, heading) : CELL;
    int row = rows.size() <= 20 ? CELL : ROW;
    int top = level ? CELL : heading + 6;
    Frame frame = new Frame(title);
    frame.caption(caption);
    return frame.around(
        Math.max(480, left + cell * columns.size() + MARGIN),
        top + row * rows.size() + 8,
        canvas -> {
          for (int c = 0; c < columns.size(); c++) {
            String name = columnNames.get(c);
            Graphics2D moved = (Graphics2D) canvas.create();
            moved.translate(left + cell * (c + 0.5), top - (level ? 10 : 6));
            moved.rotate(level ? 0 : -Math.PI / 2);
            Lettering.LABEL.draw(moved, name, level ? -Lettering.LABEL.width(name) / 2 : 0, 0);
            moved.dispose();
          }
          for (int r = 0; r < rows.size(); r++) {
            String name = rowNames.get(r);
            double y = top + row * r;
            Lettering.LABEL.draw(
                canvas, name, left - 8 - Lettering.LABEL.width(name), y + row / 2.0);
            double total = rowTotal.applyAsInt(r);
            for (int c = 0; c < columns.size(); c++) {
              draw(
                  canvas,
                  new Rectangle2D.Double(left + cell * c, y, cell, row),
                  cells[r][c],
                  total);
            }
          }
        });
  }

  private static void draw(Graphics2D canvas, Rectangle2D box, int value, double total) {
    if (value > 0) {
      double shade = 0.08 + 0.92 * value / total;
      canvas.setColor(
          new Color(
              (int) (255 - 255 * shade), (int) (255 - 165 * shade), (int) (255 - 105 * shade)));
      canvas.fill(box);
      String text = String.valueOf(value);
      Lettering lettering = shade > 0.65 ? Lettering.LABEL.in(Color.WHITE) : Lettering.LABEL;
      lettering.draw(canvas, text, box.getCenterX() - lettering.width(text) / 2, box.getCenterY());
    }
    canvas.setColor(new Color(0xd9d9d9));
    canvas.setStroke(new BasicStroke(0.6f));
    canvas.draw(box);
  }
}
