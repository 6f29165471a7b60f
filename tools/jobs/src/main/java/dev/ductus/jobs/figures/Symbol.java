package dev.ductus.jobs.figures;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/**
 * How a series is told from the others. The colours are Okabe and Ito's, which colour-blind readers
 * can tell apart, and shapes and dashes differ too, for print in grey. The first 84 are distinct.
 *
 * @param number the series, from 0; or -1 for what belongs to none
 */
record Symbol(int number) {
  static final Symbol NONE = new Symbol(-1);

  private static final int[] COLOURS = {
    0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0x000000, 0xE69F00, 0x56B4E9
  };
  private static final float[][] DASHES = {{7, 3}, {2, 3}, {9, 3, 2, 3}};
  private static final int SHAPES = 6;

  Color colour() {
    return new Color(number < 0 ? 0x737373 : COLOURS[number % COLOURS.length]);
  }

  /** Returns lettering that can be read on this colour. */
  Lettering onColour() {
    Color c = colour();
    boolean dark = 0.3 * c.getRed() + 0.59 * c.getGreen() + 0.11 * c.getBlue() < 125;
    return dark ? Lettering.LABEL.in(Color.WHITE) : Lettering.LABEL;
  }

  BasicStroke stroke() {
    int dash = Math.max(0, number) % (DASHES.length + 1);
    return new BasicStroke(
        1.8f,
        BasicStroke.CAP_BUTT,
        BasicStroke.JOIN_ROUND,
        1,
        dash == 0 ? null : DASHES[dash - 1],
        0);
  }

  void draw(Graphics2D canvas, double x, double y) {
    Shape shape = shape(x, y);
    boolean hollow = number < 0 || number / (SHAPES * COLOURS.length) % 2 == 1;
    canvas.setColor(hollow ? Color.WHITE : colour());
    canvas.fill(shape);
    if (hollow) {
      canvas.setColor(colour());
      canvas.setStroke(new BasicStroke(1.3f));
      canvas.draw(shape);
    }
  }

  private Shape shape(double x, double y) {
    return switch (Math.max(0, number) % SHAPES) {
      case 0 -> new Ellipse2D.Double(x - 4, y - 4, 8, 8);
      case 1 -> polygon(x, y + 1, 3, -90, 5.6, 5.6);
      case 2 -> polygon(x, y, 4, 45, 5.2, 5.2);
      case 3 -> polygon(x, y, 4, 0, 5.2, 5.2);
      case 4 -> polygon(x, y - 1, 3, 90, 5.6, 5.6);
      default -> polygon(x, y, 10, -90, 6, 2.8);
    };
  }

  /** A star, if the corners' radii alternate. */
  private static Shape polygon(
      double x, double y, int corners, double degrees, double even, double odd) {
    Path2D path = new Path2D.Double();
    for (int i = 0; i < corners; i++) {
      double angle = Math.toRadians(degrees + 360.0 * i / corners);
      double radius = i % 2 == 0 ? even : odd;
      double px = x + radius * Math.cos(angle);
      double py = y + radius * Math.sin(angle);
      if (i == 0) {
        path.moveTo(px, py);
      } else {
        path.lineTo(px, py);
      }
    }
    path.closePath();
    return path;
  }
}
