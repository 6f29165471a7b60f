package dev.ductus.jobs;

import static dev.ductus.jobs.DisplayText.format;

import dev.ductus.Evidence;
import dev.ductus.jobs.figures.Figure;
import dev.ductus.jobs.figures.GridFigure;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * The attributions of several texts to the same candidates, in one table. Immutable.
 *
 * <pre>{@code
 * AttributionTable table = AttributionTable.of(essays.stream().map(job::attribute).toList());
 * System.out.print(table.toText());
 * }</pre>
 */
public final class AttributionTable implements IllustratedReport {
  private static final int CANDIDATES_SHOWN = 12;

  private final List<AttributionReport> reports;
  private final RankingTable table;

  private AttributionTable(List<AttributionReport> reports) {
    this.reports = List.copyOf(reports);
    table =
        new RankingTable(
            List.of("text"),
            reports.stream()
                .map(r -> new RankingTable.Row(List.of(r.name()), Ranking.of(r.findings())))
                .toList());
  }

  /** Makes a row of each report. */
  public static AttributionTable of(List<AttributionReport> reports) {
    return new AttributionTable(reports);
  }

  /** Returns an array of the reports' own JSON. */
  @Override
  public String toJson() {
    return reports.stream().map(Report::toJson).collect(Collectors.joining(",", "[", "]"));
  }

  @Override
  public String toText() {
    return table.summary().toText();
  }

  @Override
  public String toHtml() {
    boolean one = reports.size() == 1;
    HtmlPage page =
        new HtmlPage(
            one ? "Who wrote this?" : "Who wrote these?",
            one ? reports.get(0).name() : reports.size() + " texts");
    if (!one) {
      table.summary().addTo(page.section("The answers"));
      page.figures(List.of(this::figure));
    }
    reports.forEach(report -> addReport(page, report, one));
    page.note(
        "A probability weighs style alone, under the stated prior. A candidate is named only above"
            + " 50%.");
    return page.html();
  }

  @Override
  public Exports exports() {
    return Exports.of(this)
        .withText("attributions.csv", table::toCsv)
        .withFigure("attributions", this::figure);
  }

  private static void addReport(HtmlPage page, AttributionReport report, boolean alone) {
    Ranking ranking = Ranking.of(report.findings());
    if (!alone) {
      page.section(report.name());
    }
    page.verdict(
        ranking.abstained()
            ? AuthorshipDetails.noAnswer(report.findings())
            : "The answer: " + ranking.answer() + ".");
    page.warnings(report.text().warnings());
    page.warnings(report.detection().warnings());
    if (ranking.abstained()) {
      return;
    }
    Element section = page.section();
    Element bars = section.appendElement("table").addClass("figures");
    ranking.candidates().stream()
        .limit(CANDIDATES_SHOWN)
        .forEach(rank -> addBar(bars, rank.author(), rank.probability()));
    addBar(bars, "(" + Ranking.NONE + ")", ranking.noneProbability());
    HtmlPage.add(section, "p", report.prior());
    List<Evidence> evidence = report.detection().evidence();
    if (!evidence.isEmpty()) {
      new TextTable(
              List.of(
                  "Weight",
                  "Evidence for (+) and against (-) " + ranking.candidates().get(0).author()),
              evidence.stream()
                  .map(e -> List.of(format("%+.3f", e.weight()), e.description()))
                  .toList())
          .addTo(section);
    }
  }

  private static void addBar(Element table, String name, double probability) {
    Element row = table.appendElement("tr");
    HtmlPage.add(row, "th", name);
    HtmlPage.add(row, "td", HtmlPage.percent(probability));
    HtmlPage.bar(row.appendElement("td"), probability);
  }

  private Figure figure() {
    List<String> shown = table.leaders(CANDIDATES_SHOWN);
    int others = table.authors().size() - shown.size();
    return GridFigure.of(
        "Attributions",
        reports.stream().map(AttributionReport::name).toList(),
        Stream.concat(shown.stream(), Stream.of(Ranking.NONE)).toList(),
        table.rows().stream()
            .map(RankingTable.Row::ranking)
            .map(
                ranking ->
                    DoubleStream.concat(
                            shown.stream().mapToDouble(ranking::probability),
                            DoubleStream.of(ranking.otherProbability()))
                        .mapToInt(p -> (int) Math.round(100 * p))
                        .toArray())
            .toArray(int[][]::new),
        row -> 100,
        "The probability of each writer, in percent. An empty row has no answer."
            + (others == 0 ? "" : " Not shown: the " + others + " least likely candidates."));
  }
}
