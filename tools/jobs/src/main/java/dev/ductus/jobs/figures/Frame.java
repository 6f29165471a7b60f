package dev.ductus.jobs.figures;

import com.google.common.base.Splitter;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What surrounds a drawing: its title above, and below it a legend and a caption, which wrap. */
final class Frame {
  private static final int MARGIN = 14;
  private static final int TOP = 32;
  private static final int ROW = 17;
  private static final int KEY = 30;

  private record Entry(String name, Symbol symbol, boolean line) {}

  private final String title;
  private final List<Entry> legend = new ArrayList<>();
  private final List<String> captions = new ArrayList<>();

  Frame(String title) {
    this.title = title;
  }

  void key(String name, Symbol symbol, boolean line) {
    legend.add(new Entry(Lettering.shortened(name), symbol, line));
  }

  void caption(String words) {
    captions.add(words);
  }

  Figure around(int width, int height, Consumer<Graphics2D> drawing) {
    double room = width - 2.0 * MARGIN;
    double column =
        KEY + 16 + legend.stream().mapToDouble(e -> Lettering.LABEL.width(e.name)).max().orElse(0);
    int columns = Math.max(1, (int) (room / column));
    int keyRows = (legend.size() + columns - 1) / columns;
    List<String> lines = captions.stream().flatMap(words -> wrap(words, room).stream()).toList();
    int foot = TOP + height + ROW / 2;
    return new Figure(
        title,
        width,
        foot + ROW * (keyRows + lines.size()) + MARGIN / 2,
        canvas -> {
          Graphics2D inside = (Graphics2D) canvas.create();
          inside.translate(0, TOP);
          drawing.accept(inside);
          inside.dispose();
          Lettering.TITLE.draw(canvas, title, MARGIN, TOP - 13);
          for (int i = 0; i < legend.size(); i++) {
            draw(
                canvas, legend.get(i), MARGIN + column * (i % columns), foot + ROW * (i / columns));
          }
          for (int i = 0; i < lines.size(); i++) {
            Lettering.NOTE.draw(canvas, lines.get(i), MARGIN, foot + 3 + ROW * (keyRows + i));
          }
        });
  }

  private static void draw(Graphics2D canvas, Entry entry, double x, int y) {
    if (entry.line) {
      canvas.setColor(entry.symbol.colour());
      canvas.setStroke(entry.symbol.stroke());
      canvas.draw(new Line2D.Double(x, y, x + KEY - 6, y));
    } else {
      entry.symbol.draw(canvas, x + 6, y);
    }
    Lettering.LABEL.draw(canvas, entry.name, x + (entry.line ? KEY : 16), y);
  }

  private static List<String> wrap(String words, double room) {
    List<String> lines = new ArrayList<>();
    for (String word : Splitter.on(' ').split(words)) {
      int last = lines.size() - 1;
      if (last >= 0 && Lettering.NOTE.width(lines.get(last) + " " + word) <= room) {
        lines.set(last, lines.get(last) + " " + word);
      } else {
        lines.add(word);
      }
    }
    return lines;
  }
}
