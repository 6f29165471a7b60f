package dev.ductus.jobs.figures;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * Builds a figure of lines and points on two axes, in the one look that all figures share.
 *
 * <pre>{@code
 * String svg =
 *     new Plot("Calibration", "Stated probability", "Share that is right")
 *         .guide(0, 0, 1, 1)
 *         .line("essays", stated, right)
 *         .figure()
 *         .toSvg();
 * }</pre>
 */
public final class Plot {
  private static final BasicStroke DASHED =
      new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 4}, 0);

  private final XYChart chart = new XYChart(1, 1);
  private final Frame frame;
  private final List<Consumer<Graphics2D>> overlays = new ArrayList<>();
  private int width = 680;
  private int height = 440;
  private int inset;
  private int named;

  /** Starts an empty plot. */
  public Plot(String title, String xTitle, String yTitle) {
    frame = new Frame(title);
    chart.setXAxisTitle(Lettering.printable(xTitle));
    chart.setYAxisTitle(Lettering.printable(yTitle));
    styler()
        .setAxisTitleFont(Lettering.BODY.font())
        .setAxisTickLabelsFont(Lettering.LABEL.font())
        .setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right)
        .setAxisTicksLineVisible(false)
        .setPlotMargin(0)
        .setPlotTicksMarksVisible(false)
        .setPlotGridLinesColor(new Color(0xe8e8e8))
        .setPlotGridLinesStroke(new BasicStroke(0.7f))
        .setPlotBorderColor(Lettering.FAINT)
        .setChartBackgroundColor(Color.WHITE)
        .setChartFontColor(Lettering.INK)
        .setChartTitleVisible(false)
        .setChartPadding(14)
        .setLegendVisible(false)
        .setLocale(Locale.ROOT);
  }

  /** Sets the size of the axes' part, in CSS pixels. */
  public Plot size(int width, int height) {
    this.width = width;
    this.height = height;
    return this;
  }

  /** Fixes what the horizontal axis spans. */
  public Plot xRange(double least, double most) {
    chart.getStyler().setXAxisMin(least).setXAxisMax(most);
    // XChart puts its ticks at the data unless they are unevenly spaced, and needs a series.
    double[] uneven = {least, least + (most - least) / Math.PI, most};
    add(uneven, new double[] {Double.NaN, Double.NaN, Double.NaN}).setMarker(SeriesMarkers.NONE);
    return this;
  }

  /** Fixes what the vertical axis spans. */
  public Plot yRange(double least, double most) {
    chart.getStyler().setYAxisMin(least).setYAxisMax(most);
    return this;
  }

  /** Adds a paragraph of small print below. */
  public Plot caption(String words) {
    frame.caption(words);
    return this;
  }

  /** Adds a line with its own colour and dashes. A {@code y} that is NaN leaves a gap. */
  public Plot line(String name, double[] x, double[] y) {
    Symbol symbol = new Symbol(named++);
    frame.key(name, symbol, true);
    return line(x, y, symbol.colour(), symbol.stroke());
  }

  /** Adds points with their own colour and shape. */
  public Plot points(String name, double[] x, double[] y) {
    Symbol symbol = new Symbol(named++);
    frame.key(name, symbol, false);
    return points(symbol, x, y);
  }

  /** Adds a dashed grey line to read the others by. */
  public Plot guide(double x1, double y1, double x2, double y2) {
    return line(new double[] {x1, x2}, new double[] {y1, y2}, Color.GRAY, DASHED);
  }

  /** Returns the figure. Add nothing afterwards. */
  public Figure figure() {
    return frame.around(
        inset + width,
        height,
        canvas -> {
          canvas.translate(inset, 0);
          Graphics2D axes = (Graphics2D) canvas.create();
          chart.paint(axes, width, height);
          axes.dispose();
          overlays.forEach(overlay -> overlay.accept(canvas));
        });
  }

  Plot line(double[] x, double[] y, Color colour, BasicStroke stroke) {
    XYSeries series = add(x, y);
    series.setMarker(SeriesMarkers.NONE).setLineColor(colour).setLineStyle(stroke);
    return this;
  }

  Plot points(Symbol symbol, double[] x, double[] y) {
    add(x, y)
        .setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter)
        .setMarker(
            new Marker() {
              @Override
              public void paint(Graphics2D canvas, double atX, double atY, int size) {
                symbol.draw(canvas, atX, atY);
              }
            });
    return this;
  }

  /** Adds what is drawn last, when {@link #screenX} and {@link #screenY} have their answers. */
  Plot overlay(Consumer<Graphics2D> overlay) {
    overlays.add(overlay);
    return this;
  }

  double screenX(double x) {
    return chart.getScreenXFromChart(x);
  }

  double screenY(double y) {
    return chart.getScreenYFromChart(y);
  }

  /** Leaves room for an overlay to the left of the axes. */
  Plot inset(int width) {
    inset = width;
    return this;
  }

  Frame frame() {
    return frame;
  }

  AxesChartStyler styler() {
    return chart.getStyler();
  }

  /** XChart's own legend cannot wrap, so its series go by number. */
  private XYSeries add(double[] x, double[] y) {
    return chart.addSeries(String.valueOf(chart.getSeriesCollection().size()), x, y);
  }
}
