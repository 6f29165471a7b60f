package dev.ductus.jobs.figures;

import com.google.common.collect.Range;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Points whose labels are placed where they hide no point and no other label. */
public final class ScatterFigure {
  /** Beyond this many, labels would bury the points. */
  private static final int MOST_LABELS = 400;

  private static final double[] GAPS = {6, 14, 24, 36, 50, 70, 95};
  private static final double CROWD = 30;
  private static final int DIRECTIONS = 16;
  private static final double LINE = 12;
  private static final int WIDEST = 1200;
  private static final double SHAPE = 0.78;

  private final Labels labels;
  private final List<Point2D> points;
  private final Rectangle2D room;
  private final List<Rectangle2D> taken = new ArrayList<>();
  private final List<Rectangle2D> written = new ArrayList<>();
  private final List<Line2D> leaders = new ArrayList<>();

  private ScatterFigure(Labels labels, List<Point2D> points, Rectangle2D room) {
    this.labels = labels;
    this.points = points;
    this.room = room;
    points.forEach(p -> taken.add(new Rectangle2D.Double(p.getX() - 5, p.getY() - 5, 10, 10)));
  }

  /**
   * Puts the points on a plot, which grows to make room for their labels. Where that would not be
   * enough, they get numbers and a key.
   */
  public static Figure of(Plot plot, double[] x, double[] y, Labels names) {
    names.addKeys(plot.frame());
    boolean labelled = names.named() <= MOST_LABELS;
    Labels labels = labelled && width(names) > WIDEST ? names.numbered(plot.frame()) : names;
    int width = Math.min(WIDEST, width(labels));
    int height = (int) (SHAPE * width);
    Range<Double> across = padded(x);
    Range<Double> up = padded(y);
    plot.size(width, height)
        .xRange(across.lowerEndpoint(), across.upperEndpoint())
        .yRange(up.lowerEndpoint(), up.upperEndpoint())
        .styler()
        .setPlotContentSize(1);
    IntStream.range(0, x.length)
        .boxed()
        .collect(Collectors.groupingBy(labels::symbol))
        .entrySet()
        .stream()
        .sorted(Comparator.comparingInt(series -> series.getKey().number()))
        .forEach(s -> plot.points(s.getKey(), pick(x, s.getValue()), pick(y, s.getValue())));
    if (labelled) {
      plot.overlay(
          canvas -> {
            List<Point2D> points =
                IntStream.range(0, x.length)
                    .<Point2D>mapToObj(
                        i -> new Point2D.Double(plot.screenX(x[i]), plot.screenY(y[i])))
                    .toList();
            Rectangle2D room = new Rectangle2D.Double();
            room.setFrameFromDiagonal(
                plot.screenX(across.lowerEndpoint()),
                plot.screenY(up.lowerEndpoint()),
                plot.screenX(across.upperEndpoint()),
                plot.screenY(up.upperEndpoint()));
            new ScatterFigure(labels, points, room).label(canvas);
          });
    }
    return plot.figure();
  }

  /** Points crowd in the middle, so labels need many times their own area. */
  private static int width(Labels labels) {
    return (int)
        Math.max(680, Math.sqrt(16 * labels.named() * LINE * (labels.widest() + 10) / SHAPE));
  }

  private static Range<Double> padded(double[] values) {
    var range = Arrays.stream(values).summaryStatistics();
    double spread = range.getMax() - range.getMin();
    double pad = spread < 1e-6 ? 1 : 0.08 * spread;
    return Range.closed(range.getMin() - pad, range.getMax() + pad);
  }

  private static double[] pick(double[] values, List<Integer> items) {
    return items.stream().mapToDouble(i -> values[i]).toArray();
  }

  /** Crowded points choose first, and all try a small gap before any label moves further off. */
  private void label(Graphics2D canvas) {
    long[] neighbours =
        points.stream()
            .mapToLong(point -> points.stream().filter(p -> p.distance(point) < CROWD).count())
            .toArray();
    List<Integer> waiting =
        IntStream.range(0, points.size())
            .filter(i -> !labels.name(i).isEmpty())
            .boxed()
            .sorted(Comparator.comparingLong(i -> -neighbours[i]))
            .collect(Collectors.toCollection(ArrayList::new));
    // A line across another label is better than no label.
    for (boolean mayCross : new boolean[] {false, true}) {
      for (double gap : GAPS) {
        waiting.removeIf(item -> place(item, gap, mayCross, canvas));
      }
    }
    canvas.setStroke(new BasicStroke(0.5f));
    canvas.setColor(Color.GRAY);
    leaders.forEach(canvas::draw);
    if (!waiting.isEmpty()) {
      String note = "No room for " + waiting.size() + " of the labels";
      Lettering.NOTE.draw(canvas, note, room.getMaxX() - Lettering.NOTE.width(note), 4);
    }
  }

  /** Writes a label in the first free place at this gap, and returns whether there was one. */
  private boolean place(int item, double gap, boolean mayCross, Graphics2D canvas) {
    Point2D point = points.get(item);
    double width = Lettering.LABEL.width(labels.name(item)) + 3;
    for (int turn = 0; turn < DIRECTIONS; turn++) {
      // Right, left, below, above, and then ever finer angles between.
      double angle = 2 * Math.PI * (Integer.reverse(turn) >>> 1) / (1L << 31);
      double across = Math.cos(angle);
      double down = Math.sin(angle);
      Point2D end = new Point2D.Double(point.getX() + gap * across, point.getY() + gap * down);
      Rectangle2D box =
          new Rectangle2D.Double(
              end.getX() - width / 2 * (1 - Math.signum(Math.rint(4 * across))),
              end.getY() - LINE / 2 * (1 - down),
              width,
              LINE);
      Line2D leader = new Line2D.Double(point, end);
      if (room.contains(box)
          && taken.stream().noneMatch(box::intersects)
          && leaders.stream().noneMatch(box::intersectsLine)
          && (mayCross || written.stream().noneMatch(leader::intersects))) {
        taken.add(box);
        written.add(box);
        if (gap > GAPS[0]) {
          leaders.add(leader);
        }
        Lettering.LABEL.draw(canvas, labels.name(item), box.getX() + 1, box.getCenterY());
        return true;
      }
    }
    return false;
  }
}
