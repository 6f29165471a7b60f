package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ductus.Author;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Metric;
import dev.ductus.Proposal;
import dev.ductus.Result;
import dev.ductus.Score;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** How exposed a masked text leaves its writer, and what in it still points to them. */
final class RiskReport {
  private static final String BEFORE = "risk.before";
  private static final String AFTER = "risk.after";
  private static final String HABIT = "habit";
  private static final int MOST_SHOWN = 8;
  private static final Score UNMEASURED = Score.abstain("There are no known texts to compare with");

  private final Detector identifiers;
  private final Metric safety;
  private final boolean known;

  RiskReport(Toolkit kit, Author author) {
    this.identifiers = kit.detector("identifiers").fit(Corpus.of("author", author));
    this.safety = kit.metric("safety").fit(author);
    this.known = !author.equals(Author.UNKNOWN);
  }

  /** Returns a last step that measures afresh, for a text that is not just what the masker made. */
  Transformer measuring() {
    return document -> {
      Score after = risk(document);
      Proposal proposal =
          Proposal.of(List.of())
              .withScore(BEFORE, risk(Document.of(document.source())))
              .withScore(AFTER, after);
      return after.asDouble().orElse(0) > 0.5
          ? proposal.withWarning("As it now stands, the text still favours the author")
          : proposal;
    };
  }

  private Score risk(Document text) {
    Score safe = known ? safety.score(text, text) : UNMEASURED;
    return safe instanceof Score.Value value ? Score.of(1 - value.value()) : safe;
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
    return identifiers.detect(result.output()).evidence().stream()
        .filter(item -> !item.description().matches("NAME|CONTACT|WORD"))
        .toList();
  }

  private static Score score(Result result, String label) {
    return result.scores().getOrDefault(label, Score.abstain("The text was left unchanged"));
  }
}
