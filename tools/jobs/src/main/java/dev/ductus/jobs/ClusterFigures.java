package dev.ductus.jobs;

import static dev.ductus.jobs.DisplayText.format;

import dev.ductus.detectors.style.counts.Measurement;
import dev.ductus.detectors.style.geometry.Ordination.Axis;
import dev.ductus.jobs.figures.ConsensusFigure;
import dev.ductus.jobs.figures.DendrogramFigure;
import dev.ductus.jobs.figures.Figure;
import dev.ductus.jobs.figures.Labels;
import dev.ductus.jobs.figures.Plot;
import dev.ductus.jobs.figures.ScatterFigure;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The figures of a cluster analysis, each with a caption that says how it was made. */
final class ClusterFigures {
  private static final int LOADINGS_SHOWN = 50;
  private static final int FEW_COLOURS = 14;

  private final ClusterAnalysis analysis;
  private final Measurement measurement;

  private ClusterFigures(ClusterAnalysis analysis) {
    this.analysis = analysis;
    measurement = analysis.measurement;
  }

  /** Returns what draws each figure, by the stem of its files. */
  static Map<String, Supplier<Figure>> of(ClusterAnalysis analysis) {
    ClusterFigures figures = new ClusterFigures(analysis);
    Map<String, Supplier<Figure>> all = new LinkedHashMap<>();
    all.put("dendrogram", figures::dendrogram);
    if (analysis.hasConsensus()) {
      all.put("consensus", figures::consensus);
    }
    all.put("pca", figures::components);
    all.put("loadings", figures::loadings);
    all.put("mds", figures::scaling);
    return all;
  }

  private Figure dendrogram() {
    return DendrogramFigure.of(
        analysis.dendrogram,
        labels(analysis.labels()),
        analysis.partition.groups().size(),
        measurement.title() + ", by " + analysis.linkageName(),
        analysis.method() + ".");
  }

  private Figure consensus() {
    return ConsensusFigure.of(
        analysis.consensusTree(),
        labels(analysis.labels()),
        format(
            "%s on %s. The branches that %s of %d trees have.",
            measurement.title(),
            measurement.varied(),
            analysis.strength > 0.5 ? format("at least %.0f%%", 100 * analysis.strength) : "most",
            analysis.consensus.get().trees()));
  }

  private Figure components() {
    List<Axis> axes = analysis.components.get();
    Plot plot =
        new Plot("Principal components", component(0), component(1))
            .caption("From the correlations of " + table() + ".");
    return ScatterFigure.of(
        plot, axes.get(0).scores(), axes.get(1).scores(), labels(shortLabels()));
  }

  private Figure loadings() {
    double[] x = analysis.components.get().get(0).loadings();
    double[] y = analysis.components.get().get(1).loadings();
    int[] shown =
        IntStream.range(0, x.length)
            .boxed()
            .sorted(Comparator.comparingDouble(k -> -Math.hypot(x[k], y[k])))
            .limit(LOADINGS_SHOWN)
            .mapToInt(Integer::intValue)
            .toArray();
    Plot plot =
        new Plot("Loadings", "Correlation with " + component(0), "Correlation with " + component(1))
            .guide(-1, 0, 1, 0)
            .guide(0, -1, 0, 1)
            .caption(format("The %d that weigh most, of %s.", shown.length, table()));
    return ScatterFigure.of(
        plot,
        Arrays.stream(shown).mapToDouble(k -> x[k]).toArray(),
        Arrays.stream(shown).mapToDouble(k -> y[k]).toArray(),
        new Labels(
            Arrays.stream(shown).mapToObj(measurement.table().features()::get).toList(),
            Collections.nCopies(shown.length, ""),
            List.of()));
  }

  private Figure scaling() {
    List<Axis> axes = analysis.scaling.get();
    Plot plot =
        new Plot("Multidimensional scaling", "Dimension 1", "Dimension 2")
            .caption(
                "Classical scaling of %s on %s."
                    .formatted(measurement.title(), measurement.features()));
    return ScatterFigure.of(
        plot, axes.get(0).scores(), axes.get(1).scores(), labels(shortLabels()));
  }

  private String component(int axis) {
    return format("PC%d (%.1f%%)", axis + 1, 100 * analysis.components.get().get(axis).share());
  }

  private String table() {
    return format(
        "the %,d commonest %s", measurement.table().features().size(), measurement.counted());
  }

  /** Among a few colours the legend says whose a point is, and its label need not. */
  private List<String> shortLabels() {
    boolean few =
        analysis.specimens.stream().map(Specimen::category).distinct().count() <= FEW_COLOURS;
    return analysis.specimens.stream().map(text -> few ? text.shortLabel() : text.label()).toList();
  }

  /** Where nothing is known of the texts, their groups colour them. */
  private Labels labels(List<String> names) {
    List<String> known = analysis.specimens.stream().map(Specimen::category).toList();
    if (known.stream().anyMatch(category -> !category.isEmpty())) {
      return new Labels(names, known, known.stream().sorted().toList());
    }
    return new Labels(
        names,
        IntStream.range(0, known.size()).mapToObj(i -> "Group " + analysis.group(i)).toList(),
        IntStream.rangeClosed(1, analysis.partition.groups().size())
            .mapToObj(number -> "Group " + number)
            .toList());
  }
}
