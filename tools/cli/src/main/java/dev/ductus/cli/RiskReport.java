package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Evidence;
import dev.ductus.Result;
import dev.ductus.Score;
import dev.ductus.Toolkit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** How exposed a masked text leaves its writer, and what in it still points to them. */
final class RiskReport {
  static final String BEFORE = "risk.before";
  static final String AFTER = "risk.after";
  private static final String HABIT = "habit";
  private static final int MOST_SHOWN = 8;

  private final Detector identifiers;

  /** The last text looked at and its evidence, since both the lines and the JSON ask for it. */
  private volatile Map.Entry<String, List<Evidence>> last = Map.entry("", List.of());

  RiskReport(Toolkit kit, Author author) {
    this.identifiers = kit.detector("identifiers").fit(Corpus.of("author", author));
  }

  void addTo(ObjectNode report, Result result, boolean withText) {
    ObjectNode risk = report.putObject("risk");
    risk.set("before", Reports.value(score(result, BEFORE)));
    risk.set("after", Reports.value(score(result, AFTER)));
    if (score(result, AFTER) instanceof Score.Abstention why) {
      risk.put("unmeasured", why.reason());
    }
    if (withText) {
      risk.set("remaining", Reports.evidence(remaining(result), new CodePoints(result.text())));
    }
  }

  List<String> lines(Result result) {
    List<String> lines = new ArrayList<>();
    if (score(result, BEFORE) instanceof Score.Value before
        && score(result, AFTER) instanceof Score.Value after) {
      lines.add(
          String.format(
              Locale.ROOT,
              "Risk: %.2f before, %.2f after (0.5 is even odds). Less risk is not anonymity.",
              before.value(),
              after.value()));
    } else {
      Score reason =
          score(result, AFTER).asDouble().isEmpty() ? score(result, AFTER) : score(result, BEFORE);
      lines.add("Risk: " + Reports.words(reason));
    }
    Map<String, List<Evidence>> kinds =
        remaining(result).stream()
            .collect(
                Collectors.groupingBy(Evidence::label, LinkedHashMap::new, Collectors.toList()));
    kinds.forEach((kind, items) -> lines.add("  Remaining, " + kind + ": " + list(items)));
    kinds.remove(HABIT);
    if (!kinds.isEmpty()) {
      lines.add("  To blank these out, add --redact " + String.join(",", kinds.keySet()));
    }
    return lines;
  }

  private static String list(List<Evidence> items) {
    return items.stream()
            .limit(MOST_SHOWN)
            .map(item -> Reports.printable(item.description()))
            .collect(Collectors.joining(", "))
        + (items.size() > MOST_SHOWN ? ", and " + (items.size() - MOST_SHOWN) + " more" : "");
  }

  private List<Evidence> remaining(Result result) {
    Map.Entry<String, List<Evidence>> found = last;
    if (!found.getKey().equals(result.text())) {
      found =
          Map.entry(
              result.text(),
              identifiers.detect(result.output()).evidence().stream()
                  .filter(item -> !item.description().matches("NAME|CONTACT|WORD"))
                  .toList());
      last = found;
    }
    return found.getValue();
  }

  private static Score score(Result result, String label) {
    return result.scores().getOrDefault(label, Score.abstain("The text was left unchanged"));
  }
}
