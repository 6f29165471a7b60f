package dev.ductus.cli;

import dev.ductus.jobs.MaskReport;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A masked text's risk report, worded for a terminal. */
final class RiskLines {
  static final String SELF_DESCRIPTION = "self-description";

  private RiskLines() {}

  static List<String> of(MaskReport report) {
    List<String> lines = new ArrayList<>();
    boolean measured = report.risk().after().asDouble().isPresent();
    lines.add(
        "Risk: "
            + report.risk()
            + (measured ? " (0.5 is even odds). Less risk is not anonymity." : ""));
    report
        .rank()
        .ifPresent(rank -> lines.add("Rank among the suspects: " + rank + ". " + rank.meaning()));
    for (MaskReport.LeftOut item : report.leftOut()) {
      lines.add("  Left out (%s), %s: %s".formatted(item.part(), item.label(), item.description()));
    }
    Map<String, String> remaining = new LinkedHashMap<>(report.remainingByKind());
    if (remaining.remove(SELF_DESCRIPTION) != null) {
      lines.add(
          "  These sentences may say who you are, in any style. Make them vaguer, or cut them:");
      report.remaining().stream()
          .filter(item -> item.label().equals(SELF_DESCRIPTION))
          .forEach(item -> lines.add("    " + item.description()));
    }
    remaining.forEach((kind, items) -> lines.add("  Remaining, " + kind + ": " + items));
    return lines;
  }
}
