package dev.ductus.jobs;

import static dev.ductus.jobs.DisplayText.format;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.CharMatcher;
import dev.ductus.Detection;
import dev.ductus.Span;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.detectors.changes.ChangeReport.Stretch;
import dev.ductus.detectors.changes.Role;
import dev.ductus.documents.DocumentFile;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Where the writer of a file changes. Immutable. On too little text the findings abstain.
 *
 * <pre>{@code
 * if (report.findings().multiAuthor()) {
 *   Files.writeString(Path.of("essay.html"), report.toHtml());
 * }
 * }</pre>
 *
 * @param text the text
 * @param detection the evidence and warnings, with a {@link ChangeReport} as its details
 */
public record ChangeDetectionReport(DocumentFile text, Detection detection) implements Report {
  private static final int OPENING = 60;
  private static final CharMatcher UNPRINTABLE =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());

  private record UnitFields(@JsonUnwrapped Span span, int author, Role role) {}

  private record HabitFields(int author, String habit, double perThousandWords, double elsewhere) {}

  private record Fields(
      List<UnitFields> units,
      List<Integer> changes,
      List<Double> probabilities,
      boolean multiAuthor,
      int authors,
      boolean abstained,
      Optional<String> reason,
      String method,
      OptionalDouble pValue,
      List<HabitFields> differences,
      List<String> warnings,
      String note) {}

  /** Returns the units, their writers and the probabilities. */
  public ChangeReport findings() {
    return detection.details(ChangeReport.class).orElseThrow();
  }

  /** Returns the answer in a sentence or two. */
  public String verdict() {
    ChangeReport report = findings();
    if (report.abstention().isPresent()) {
      return "No verdict. " + report.abstention().get() + ".";
    }
    String finding =
        report.multiAuthor()
            ? "The style changes, as if %d people wrote this.".formatted(report.writers())
            : "No change of writer was found.";
    return report.pValue().isEmpty()
        ? finding + " Several writers were assumed, so this is no test of whether there are."
        : format(
            "%s Of reference texts by one writer, %.1f%% look as mixed.",
            finding, 100 * report.pValue().getAsDouble());
  }

  @Override
  public String toJson() {
    ChangeReport report = findings();
    CodePoints offsets = new CodePoints(text);
    return Json.write(
        new Fields(
            report.units().stream()
                .map(unit -> new UnitFields(offsets.of(unit.span()), unit.writer(), unit.role()))
                .toList(),
            bits(report),
            report.probabilities(),
            report.multiAuthor(),
            report.writers(),
            detection.abstained(),
            report.abstention(),
            report.method(),
            report.pValue(),
            report.differences().stream()
                .map(d -> new HabitFields(d.writer(), d.habit(), d.here(), d.elsewhere()))
                .toList(),
            detection.warnings(),
            ChangeReport.CAVEAT));
  }

  /** Returns a page with the whole text, coloured by writer. */
  public String toHtml() {
    return ChangesPage.of(this).html();
  }

  /** Returns the verdict, each writer's passages and their habits, as lines for a person. */
  public String toText() {
    ChangeReport report = findings();
    if (report.abstention().isPresent()) {
      return verdict() + "\n";
    }
    StringBuilder out = new StringBuilder(verdict()).append("\n\n");
    List<Stretch> units = report.units();
    String prose = text.document().text();
    for (int first = 0, end = 1; end <= units.size(); end++) {
      if (end == units.size() || units.get(end).writer() != units.get(first).writer()) {
        out.append(segment(report, prose, first, end));
        first = end;
      }
    }
    long setAside = units.stream().filter(unit -> unit.role() != Role.PROSE).count();
    if (setAside > 0) {
      out.append("\nSet aside as quotation, heading, reference or code: ")
          .append("%d of %d units.\n".formatted(setAside, units.size()));
    }
    if (!detection.evidence().isEmpty()) {
      out.append("\nHabits that differ:\n");
      detection.evidence().forEach(e -> out.append("  ").append(e.description()).append('\n'));
    }
    return out.append('\n').append(ChangeReport.CAVEAT).append('\n').toString();
  }

  static List<Integer> bits(ChangeReport report) {
    return report.changes().stream().map(change -> change ? 1 : 0).toList();
  }

  private static String segment(ChangeReport report, String prose, int first, int end) {
    Stretch unit = report.units().get(first);
    String opening = UNPRINTABLE.trimAndCollapseFrom(unit.span().of(prose), ' ');
    if (opening.codePointCount(0, opening.length()) > OPENING) {
      opening = opening.substring(0, opening.offsetByCodePoints(0, OPENING)) + "...";
    }
    return format(
        "Writer %d, %s%s: %s\n",
        unit.writer(),
        end - first == 1 ? "unit " + end : "units " + (first + 1) + "-" + end,
        first == 0
            ? ""
            : format(" (change with probability %.2f)", report.probabilities().get(first - 1)),
        opening);
  }
}
