package dev.ductus.jobs.figures;

import dev.ductus.detectors.style.geometry.Tree;
import java.awt.BasicStroke;
import java.awt.geom.Path2D;

/** A dendrogram on an axis of distance, with a row for each text. */
public final class DendrogramFigure {
  private static final int ROW = 15;
  private static final int AXIS = 70;

  private DendrogramFigure() {}

  /** Draws a dendrogram, and the cut that makes so many groups of it. */
  public static Figure of(Tree tree, Labels labels, int groups, String axis, String caption) {
    int rows = tree.leaves();
    double top = tree.value(tree.root()) > 0 ? 1.03 * tree.value(tree.root()) : 1;
    int inset = (int) labels.widest() + 22;
    Plot plot =
        new Plot("Cluster analysis", axis, "")
            .size(Math.max(420, 680 - inset), AXIS + rows * (rows <= 20 ? ROW + 7 : ROW))
            .inset(inset)
            .xRange(-top / 500, top)
            .yRange(0.3 - rows, 0.7)
            .caption(caption);
    plot.styler().setYAxisTicksVisible(false).setPlotGridHorizontalLinesVisible(false);
    plot.styler().setPlotContentSize(1).setPlotBorderVisible(false);
    if (groups > 1) {
      int above = tree.root() - groups + 2;
      double cut = (tree.value(above) + tree.value(above - 1)) / 2;
      plot.guide(cut, 0.3 - rows, cut, 0.7).caption("The dashed line cuts " + groups + " groups.");
    }
    labels.addKeys(plot.frame());
    TreeLayout layout = new TreeLayout(tree, labels);
    return plot.overlay(
            canvas -> {
              canvas.setStroke(new BasicStroke(1.3f));
              for (int node = 0; node < tree.root(); node++) {
                int parent = tree.parent(node);
                double y = plot.screenY(-layout.places[node]);
                Path2D elbow = new Path2D.Double();
                elbow.moveTo(plot.screenX(tree.value(node)), y);
                elbow.lineTo(plot.screenX(tree.value(parent)), y);
                elbow.lineTo(
                    plot.screenX(tree.value(parent)), plot.screenY(-layout.places[parent]));
                canvas.setColor(layout.colour(node));
                canvas.draw(elbow);
              }
              for (int text = 0; text < rows; text++) {
                double x = plot.screenX(0);
                double y = plot.screenY(-layout.places[text]);
                String name = labels.name(text);
                labels.symbol(text).draw(canvas, x - 8, y);
                Lettering.LABEL.draw(canvas, name, x - 18 - Lettering.LABEL.width(name), y);
              }
            })
        .figure();
  }
}
