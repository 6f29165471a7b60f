package dev.ductus.jobs.figures;

import dev.ductus.detectors.style.geometry.Tree;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;

/** A consensus tree as a wheel, which holds hundreds of labels on one page. */
public final class ConsensusFigure {
  /** How much of the rim a label takes. */
  private static final double RIM = 13;

  private static final double LEAST_RADIUS = 110;

  private final Tree tree;
  private final Labels labels;
  private final TreeLayout layout;
  private final double radius;

  /** By node, the most branches between it and a leaf. */
  private final int[] levels;

  private ConsensusFigure(Tree tree, Labels labels) {
    this.tree = tree;
    this.labels = labels;
    layout = new TreeLayout(tree, labels);
    levels = new int[tree.root() + 1];
    Arrays.setAll(
        levels, n -> Arrays.stream(tree.children(n)).map(c -> levels[c] + 1).max().orElse(0));
    radius =
        Math.max(
            LEAST_RADIUS + Math.min(LEAST_RADIUS, 20 * levels[tree.root()]),
            RIM * tree.leaves() / (2 * Math.PI));
  }

  /** Draws a tree whose branches carry their support. */
  public static Figure of(Tree tree, Labels labels, String caption) {
    ConsensusFigure wheel = new ConsensusFigure(tree, labels);
    int side = (int) (2 * (wheel.radius + labels.widest() + 30));
    int width = Math.max(560, side);
    Frame frame = new Frame("Bootstrap consensus tree");
    labels.addKeys(frame);
    frame.caption(
        caption
            + " A number is the percentage that have a branch, if not all do. Lengths, and the"
            + " order of a node's branches, mean nothing.");
    return frame.around(
        width,
        side,
        canvas -> {
          canvas.translate(width / 2.0, side / 2.0);
          wheel.draw(canvas);
        });
  }

  private void draw(Graphics2D canvas) {
    canvas.setStroke(new BasicStroke(1.3f));
    for (int node = 0; node < tree.root(); node++) {
      int parent = tree.parent(node);
      double inner = reach(parent);
      Path2D elbow = new Path2D.Double();
      elbow.moveTo(x(node, reach(node)), y(node, reach(node)));
      elbow.append(
          new Arc2D.Double(
              -inner,
              -inner,
              2 * inner,
              2 * inner,
              -Math.toDegrees(angle(node)),
              Math.toDegrees(angle(node) - angle(parent)),
              Arc2D.OPEN),
          true);
      canvas.setColor(layout.colour(node));
      canvas.draw(elbow);
    }
    for (int node = 0; node < tree.root(); node++) {
      if (node < tree.leaves()) {
        labels.symbol(node).draw(canvas, x(node, radius + 6), y(node, radius + 6));
        spoke(canvas, node, Lettering.LABEL, labels.name(node), radius + 16);
      } else if (tree.value(node) < 1) {
        String percent = String.valueOf(Math.min(99, Math.round(100 * tree.value(node))));
        spoke(canvas, node, Lettering.SMALL, percent, reach(node) - 15);
      }
    }
  }

  /** Writes on white, outwards along a node's spoke, and never upside down. */
  private void spoke(Graphics2D canvas, int node, Lettering lettering, String text, double from) {
    boolean left = Math.cos(angle(node)) < 0;
    double width = lettering.width(text);
    double x = left ? -from - width : from;
    Graphics2D turned = (Graphics2D) canvas.create();
    turned.rotate(angle(node) + (left ? Math.PI : 0));
    turned.setColor(Color.WHITE);
    turned.fill(new Rectangle2D.Double(x - 1, -4, width + 2, 8));
    lettering.draw(turned, text, x, 0);
    turned.dispose();
  }

  /** Branches keep to the outer two thirds, where there is room for their numbers. */
  private double reach(int node) {
    double step = Math.min(radius / 4, radius * 0.7 / Math.max(1, levels[tree.root()] - 1));
    return node == tree.root() ? 0 : radius - step * levels[node];
  }

  private double angle(int node) {
    return 2 * Math.PI * (layout.places[node] + 0.5) / tree.leaves() - Math.PI / 2;
  }

  private double x(int node, double reach) {
    return reach * Math.cos(angle(node));
  }

  private double y(int node, double reach) {
    return reach * Math.sin(angle(node));
  }
}
