package dev.ductus.jobs;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import dev.ductus.detectors.style.counts.FrequencyTable;
import dev.ductus.detectors.style.geometry.Ordination.Axis;
import dev.ductus.formats.GexfNetwork;
import dev.ductus.formats.SpreadsheetCsv;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A cluster analysis as files for other programs. */
final class ClusterExports {
  private final ClusterAnalysis analysis;
  private final List<String> labels;

  private ClusterExports(ClusterAnalysis analysis) {
    this.analysis = analysis;
    labels = analysis.labels();
  }

  static Exports of(GroupingReport report, ClusterAnalysis analysis) {
    return new ClusterExports(analysis).addTo(Exports.of(report));
  }

  private Exports addTo(Exports page) {
    FrequencyTable table = analysis.measurement.table();
    Exports all =
        page.withText("groups.csv", this::groups)
            .withText("distances.csv", () -> byText(labels, this::distances))
            .withText("dendrogram.nwk", () -> analysis.dendrogram.newickWithLengths(labels))
            .withText(
                "mds.csv", () -> axes("text", labels, "D", analysis.scaling.get(), Axis::scores))
            .withText(
                "frequencies.csv",
                () -> byText(table.features(), i -> Doubles.asList(table.percent()[i])))
            .withText(
                "pca.csv",
                () -> axes("text", labels, "PC", analysis.components.get(), Axis::scores))
            .withText(
                "loadings.csv",
                () ->
                    axes(
                        "feature",
                        table.features(),
                        "PC",
                        analysis.components.get(),
                        Axis::loadings))
            .withText("network.gexf", this::network);
    if (analysis.hasConsensus()) {
      all = all.withText("consensus.nwk", () -> analysis.consensusTree().newickWithSupport(labels));
    }
    for (var figure : ClusterFigures.of(analysis).entrySet()) {
      all = all.withFigure(figure.getKey(), figure.getValue());
    }
    return all;
  }

  private String groups() {
    return byText(
        List.of("file", "category", "words", "group"),
        i -> {
          Specimen text = analysis.specimens.get(i);
          return List.of(text.name(), text.category(), text.sample().size(), analysis.group(i));
        });
  }

  private List<Double> distances(int text) {
    return IntStream.range(0, labels.size())
        .mapToObj(other -> analysis.measurement.distances().get(text, other))
        .toList();
  }

  private String network() {
    return GexfNetwork.of(
        List.of("category", "group"),
        IntStream.range(0, labels.size())
            .mapToObj(
                i ->
                    new GexfNetwork.Node(
                        labels.get(i),
                        List.of(analysis.specimens.get(i).category(), "" + analysis.group(i))))
            .toList(),
        Lists.transform(
            analysis.consensus.get().links(),
            link -> new GexfNetwork.Edge(link.first(), link.second(), link.weight())));
  }

  private String byText(List<String> columns, IntFunction<List<?>> cells) {
    return csv("text", labels, columns, cells);
  }

  private static String axes(
      String corner,
      List<String> rows,
      String prefix,
      List<Axis> axes,
      Function<Axis, double[]> values) {
    return csv(
        corner,
        rows,
        List.of(prefix + 1, prefix + 2),
        i -> axes.stream().map(axis -> values.apply(axis)[i]).toList());
  }

  private static String csv(
      String corner, List<String> rows, List<String> columns, IntFunction<List<?>> cells) {
    return SpreadsheetCsv.of(
        Stream.concat(Stream.of(corner), columns.stream()).toList(),
        IntStream.range(0, rows.size())
            .mapToObj(
                i -> Stream.concat(Stream.of(rows.get(i)), cells.apply(i).stream()).toList()));
  }
}
