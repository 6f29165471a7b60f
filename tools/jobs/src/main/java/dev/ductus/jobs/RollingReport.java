package dev.ductus.jobs;

import static dev.ductus.jobs.DisplayText.format;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ductus.Detection;
import dev.ductus.Span;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.documents.DocumentFile;
import dev.ductus.jobs.figures.Figure;
import dev.ductus.jobs.figures.RollingFigure;
import java.util.ArrayList;
import java.util.List;

/**
 * The candidates for each window of a text. Immutable.
 *
 * <pre>{@code
 * for (RollingReport.Window window : job.roll(novel, 2000, 500).windows()) {
 *   System.out.println(window.firstWord() + " " + window.findings().candidates().get(0));
 * }
 * }</pre>
 */
public final class RollingReport implements IllustratedReport {
  private static final int LINES_SHOWN = 6;
  private static final int OPENING = 50;
  private static final String CAUTION =
      "Windows that overlap share their evidence, and one that spans two hands may suit neither.";

  /**
   * A stretch of the text.
   *
   * @param span where it stands in the text's document
   * @param firstWord how many words come before it
   * @param detection its warnings, with {@link Findings} as its details
   */
  public record Window(Span span, int firstWord, Detection detection) {
    /** Returns the ranking, the prior and any abstention's reason. */
    public Findings findings() {
      return AuthorshipDetails.findings(detection);
    }
  }

  private record WindowFields(int start, int end, int firstWord, @JsonUnwrapped Ranking ranking) {}

  private record Fields(
      String file,
      int words,
      int window,
      int step,
      List<WindowFields> windows,
      List<String> warnings) {}

  private final DocumentFile text;
  private final int words;
  private final int size;
  private final int step;
  private final List<Window> windows;
  private final RankingTable table;

  RollingReport(DocumentFile text, int words, int size, int step, List<Window> windows) {
    this.text = text;
    this.words = words;
    this.size = size;
    this.step = step;
    this.windows = List.copyOf(windows);
    table =
        new RankingTable(
            List.of("from word", "to word", "opening"),
            windows.stream()
                .map(
                    w ->
                        new RankingTable.Row(
                            List.of(w.firstWord + 1, w.firstWord + size, opening(w)),
                            Ranking.of(w.findings())))
                .toList());
  }

  /** Returns the windows, in order. There is at least one. */
  public List<Window> windows() {
    return windows;
  }

  /** Returns each different reason for no answer, and each different warning. */
  public List<String> warnings() {
    return Ranking.warnings(windows.stream().map(Window::detection).toList(), "windows");
  }

  @Override
  public String toJson() {
    CodePoints offsets = new CodePoints(text);
    List<WindowFields> fields = new ArrayList<>();
    for (Window window : windows) {
      Span span = offsets.of(window.span);
      fields.add(
          new WindowFields(
              span.start(), span.end(), window.firstWord, Ranking.of(window.findings())));
    }
    return Json.write(new Fields(text.name(), words, size, step, fields, warnings()));
  }

  @Override
  public String toText() {
    return DisplayText.printable(text.name()) + ": " + design() + "\n" + table.summary().toText();
  }

  @Override
  public String toHtml() {
    HtmlPage page = new HtmlPage("Who wrote which part?", text.name() + ": " + design());
    page.warnings(text.warnings());
    page.warnings(warnings());
    page.figures(List.of(this::figure));
    table.summary().addTo(page.section("The windows"));
    page.note(CAUTION);
    return page.html();
  }

  @Override
  public Exports exports() {
    return Exports.of(this)
        .withText("rolling.csv", table::toCsv)
        .withFigure("rolling", this::figure);
  }

  private String design() {
    return format("%,d words, in windows of %,d that move by %,d.", words, size, step);
  }

  private String opening(Window window) {
    String passage = window.span.of(text.document().text());
    int[] start = passage.codePoints().limit(2L * OPENING).toArray();
    String line = new String(start, 0, start.length).replaceAll("\\s+", " ").strip();
    int cut = line.lastIndexOf(' ', OPENING / 2 + 5);
    return (cut > 0 ? line.substring(0, cut) : line) + " …";
  }

  private Figure figure() {
    List<RollingFigure.Line> lines = new ArrayList<>();
    for (String author : table.leaders(LINES_SHOWN)) {
      lines.add(new RollingFigure.Line(author, table.probabilities(author).toArray(), true));
    }
    int hidden = table.authors().size() - lines.size();
    lines.add(
        new RollingFigure.Line(
            Ranking.NONE,
            table.rows().stream().mapToDouble(row -> row.ranking().otherProbability()).toArray(),
            false));
    return RollingFigure.of(
        windows.stream().mapToDouble(window -> window.firstWord + size / 2.0).toArray(),
        Math.max(1, words),
        lines,
        design()
            + " A point stands at its window's middle. The strip names a writer who is above 0.5."
            + (hidden == 0 ? "" : " Not shown: the " + hidden + " least likely candidates."));
  }
}
