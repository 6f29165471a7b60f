package dev.ductus.jobs.figures;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;

/** A bar for each item, to the right or the left of zero, with its name on the other side. */
public final class BarFigure {
  private static final int ROW = 14;

  private BarFigure() {}

  /** Puts the bars on a plot, the first at the top. */
  public static Figure of(Plot plot, double[] values, Labels labels) {
    double most = Math.max(0.01, Arrays.stream(values).map(Math::abs).max().orElse(0));
    plot.size(620, 90 + ROW * values.length)
        .xRange(-1.05 * most, 1.05 * most)
        .yRange(-values.length, 1);
    plot.styler().setYAxisTicksVisible(false).setPlotGridLinesVisible(false).setPlotContentSize(1);
    labels.addKeys(plot.frame());
    return plot.overlay(
            canvas -> {
              double zero = plot.screenX(0);
              for (int item = 0; item < values.length; item++) {
                double end = plot.screenX(values[item]);
                double y = plot.screenY(-item);
                canvas.setColor(labels.symbol(item).colour());
                canvas.fill(
                    new Rectangle2D.Double(Math.min(zero, end), y - 5, Math.abs(end - zero), 10));
                String name = labels.name(item);
                double x = end > zero ? zero - 6 - Lettering.LABEL.width(name) : zero + 6;
                Lettering.LABEL.draw(canvas, name, x, y);
              }
            })
        .figure();
  }
}
