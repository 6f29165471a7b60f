package dev.ductus.jobs.figures;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What surrounds a drawing: its title above, and below it a legend and a caption, which wrap. */
final class Frame {
  private static final int MARGIN = 14;
  private static final int TOP = 32;
  private static final int ROW = 17;
  private static final int KEY = 30;

  private record Entry(String name, Symbol symbol, boolean line) {}

  private final String title;
  private final List<List<Entry>> legends = new ArrayList<>(List.of(new ArrayList<>()));
  private final List<String> captions = new ArrayList<>();

  Frame(String title) {
    this.title = title;
  }

  void key(String name, Symbol symbol, boolean line) {
    legends.get(legends.size() - 1).add(new Entry(Lettering.shortened(name), symbol, line));
  }

  /** Starts another legend, with columns of its own. */
  void nextLegend() {
    legends.add(new ArrayList<>());
  }

  void caption(String words) {
    captions.add(words);
  }

  Figure around(int width, int height, Consumer<Graphics2D> drawing) {
    double room = width - 2.0 * MARGIN;
    List<Consumer<Graphics2D>> below = new ArrayList<>();
    int y = TOP + height + ROW / 2;
    for (List<Entry> legend : legends) {
      double column = KEY + 8 + Lettering.LABEL.widest(Lists.transform(legend, Entry::name));
      for (List<Entry> row : Lists.partition(legend, Math.max(1, (int) (room / column)))) {
        int top = y;
        below.add(
            canvas ->
                IntStream.range(0, row.size())
                    .forEach(i -> draw(canvas, row.get(i), MARGIN + column * i, top)));
        y += ROW;
      }
      y += 5;
    }
    for (String line : captions.stream().flatMap(words -> wrap(words, room).stream()).toList()) {
      int top = y;
      below.add(canvas -> Lettering.NOTE.draw(canvas, line, MARGIN, top));
      y += ROW;
    }
    return new Figure(
        title,
        width,
        y,
        canvas -> {
          Graphics2D inside = (Graphics2D) canvas.create();
          inside.translate(0, TOP);
          drawing.accept(inside);
          inside.dispose();
          Lettering.TITLE.draw(canvas, title, MARGIN, TOP - 13);
          below.forEach(part -> part.accept(canvas));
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
