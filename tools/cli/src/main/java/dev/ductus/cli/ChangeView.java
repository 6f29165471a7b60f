package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CharMatcher;
import dev.ductus.Detection;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.detectors.changes.ChangeReport.Stretch;
import dev.ductus.detectors.changes.Role;
import dev.ductus.documents.DocumentFile;
import java.util.List;
import java.util.Locale;

/** Shows what the style-change detector found in a text. */
record ChangeView(DocumentFile file, Detection detection) {
  private static final int OPENING = 60;
  private static final CharMatcher UNPRINTABLE =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());

  ChangeReport report() {
    return detection.details(ChangeReport.class).orElseThrow();
  }

  ObjectNode json() {
    ChangeReport report = report();
    CodePoints offsets = new CodePoints(file);
    ObjectNode root = JsonNodeFactory.instance.objectNode();
    ArrayNode units = root.putArray("units");
    for (Stretch unit : report.units()) {
      offsets
          .put(units.addObject(), unit.span())
          .put("author", unit.writer())
          .put("role", ChangeOptions.name(unit.role()));
    }
    ArrayNode changes = root.putArray("changes");
    report.changes().forEach(change -> changes.add(change ? 1 : 0));
    report.probabilities().forEach(root.putArray("probabilities")::add);
    root.put("multiAuthor", report.multiAuthor()).put("authors", report.writers());
    root.put("abstained", detection.abstained()).put("reason", report.abstention().orElse(null));
    root.put("method", report.method()).putNull("pValue");
    report.pValue().ifPresent(p -> root.put("pValue", p));
    ArrayNode differences = root.putArray("differences");
    for (ChangeReport.Difference difference : report.differences()) {
      differences
          .addObject()
          .put("author", difference.writer())
          .put("habit", difference.habit())
          .put("perThousandWords", difference.here())
          .put("elsewhere", difference.elsewhere());
    }
    detection.warnings().forEach(root.putArray("warnings")::add);
    return root.put("note", ChangeReport.CAVEAT);
  }

  String words() {
    ChangeReport report = report();
    if (report.abstention().isPresent()) {
      return "No verdict. " + report.abstention().get() + ".\n";
    }
    StringBuilder out = new StringBuilder(verdict(report)).append("\n\n");
    List<Stretch> units = report.units();
    for (int first = 0, end = 1; end <= units.size(); end++) {
      if (end == units.size() || units.get(end).writer() != units.get(first).writer()) {
        out.append(segment(report, first, end));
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

  static String verdict(ChangeReport report) {
    String finding =
        report.multiAuthor()
            ? "The style changes, as if %d people wrote this.".formatted(report.writers())
            : "No change of writer was found.";
    return report.pValue().isEmpty()
        ? finding + " Several writers were assumed, so this is no test of whether there are."
        : String.format(
            Locale.ROOT,
            "%s Of reference texts by one writer, %.1f%% look as mixed.",
            finding,
            100 * report.pValue().getAsDouble());
  }

  private String segment(ChangeReport report, int first, int end) {
    Stretch unit = report.units().get(first);
    String opening = UNPRINTABLE.trimAndCollapseFrom(unit.span().of(file.document().text()), ' ');
    if (opening.codePointCount(0, opening.length()) > OPENING) {
      opening = opening.substring(0, opening.offsetByCodePoints(0, OPENING)) + "...";
    }
    return String.format(
        Locale.ROOT,
        "Writer %d, %s%s: %s\n",
        unit.writer(),
        end - first == 1 ? "unit " + end : "units " + (first + 1) + "-" + end,
        first == 0
            ? ""
            : String.format(
                Locale.ROOT,
                " (change with probability %.2f)",
                report.probabilities().get(first - 1)),
        opening);
  }
}
