package dev.ductus.jobs.figures;

import java.awt.geom.Rectangle2D;
import java.util.List;

/** Probabilities along a text, under a strip that shows who is named where. */
public final class RollingFigure {
  /**
   * A candidate's probability in each window, or NaN where there is no answer.
   *
   * @param writer false for the line that stands for anyone else, which is grey
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Line(String name, double[] probabilities, boolean writer) {}

  private RollingFigure() {}

  /** Draws windows whose middles are at these words, of a text that has so many. */
  public static Figure of(double[] middles, int words, List<Line> lines, String caption) {
    Plot plot =
        new Plot("Rolling attribution", "Position in the text, in words", "Probability")
            .size(820, 360)
            .xRange(-words / 500.0, words)
            .yRange(-0.03, 1.14)
            .guide(0, 0.5, words, 0.5)
            .caption(caption);
    plot.styler()
        .setYAxisTickLabelsFormattingFunction(y -> y > 1.001 ? " " : "" + Math.round(10 * y) / 10.0)
        .setXAxisDecimalPattern("#,##0")
        .setPlotContentSize(1);
    for (int number = 0; number < lines.size(); number++) {
      Line line = lines.get(number);
      Symbol symbol = line.writer ? new Symbol(number) : Symbol.NONE;
      plot.frame().key(line.name, symbol, true);
      plot.line(middles, line.probabilities, symbol.colour(), symbol.stroke());
      if (middles.length == 1) {
        plot.points(symbol, middles, line.probabilities);
      }
      if (line.writer) {
        plot.overlay(
            canvas -> {
              double top = plot.screenY(1.12);
              double height = plot.screenY(1.05) - top;
              for (int first = 0, end = 0; first < middles.length; first = ++end) {
                while (end < middles.length && line.probabilities[end] > 0.5) {
                  end++;
                }
                double from = plot.screenX(border(middles, first, words));
                double width = plot.screenX(border(middles, end, words)) - from;
                canvas.setColor(symbol.colour());
                canvas.fill(new Rectangle2D.Double(from, top, width, height));
                // Colour alone would not do in grey.
                if (Lettering.LABEL.width(line.name) + 8 < width) {
                  symbol.onColour().draw(canvas, line.name, from + 4, top + height / 2);
                }
              }
            });
      }
    }
    return plot.figure();
  }

  /** Returns where a window takes over from the one before. */
  private static double border(double[] middles, int window, int words) {
    return window == 0
        ? 0
        : window == middles.length ? words : (middles[window - 1] + middles[window]) / 2;
  }
}
