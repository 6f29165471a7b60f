package dev.ductus.jobs;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Evidence;
import dev.ductus.Reason;
import dev.ductus.Result;
import dev.ductus.Span;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;

/** A text beside its rewrite, paragraph by paragraph, with the scores and each edit's reason. */
final class RewritePage {
  private static final Pattern WORDING = Pattern.compile("[\\p{L}\\p{N}]");

  private final String source;
  private final Element table;
  private final BitSet untreated = new BitSet();
  private Element row;
  private int number;

  /** The current row's line for each reason, which lists the numbers of its edits. */
  private final Map<String, Element> reasons = new HashMap<>();

  private RewritePage(RewriteReport report, Element section) {
    Result result = report.result();
    source = result.output().source();
    // Underlining all of a text would point at nothing.
    if (!report.fellShort()) {
      result.untreated().forEach(span -> untreated.set(span.start(), span.end()));
    }
    Element whole = section.appendElement("table").addClass("diff");
    Element head = whole.appendElement("thead").appendElement("tr");
    List.of("Before", "After", "Why").forEach(heading -> HtmlPage.add(head, "th", heading));
    table = whole.appendElement("tbody");
    row = newRow(table);
  }

  static HtmlPage of(RewriteReport report) {
    Result result = report.result();
    HtmlPage page = new HtmlPage("Before and after", report.name());
    Document output = result.output();
    page.verdict(
        switch (result.status()) {
          case CHANGED -> "Rewritten. Edits: " + output.changes().size() + ".";
          case ALREADY_FINE -> "No edit was needed.";
          case PARTIAL ->
              report.fellShort()
                  ? "Not done well enough. Edits: " + output.changes().size() + "."
                  : "Only partly done. The underlined passages were left untreated.";
          case REFUSED -> "Not rewritten.";
        });
    page.warnings(report.warnings());
    addScores(page, result);
    if (report instanceof MaskReport masked) {
      masked.rank().ifPresent(rank -> addRank(page, rank));
      addSelfDescriptions(page, masked);
      addIdentifiers(page, masked);
    }
    new RewritePage(report, page.section("The text")).fill(output);
    addReasons(page, output.changes());
    page.note("This page holds the original text. Do not pass it on with the rewrite.");
    return page;
  }

  private static void addRank(HtmlPage page, MaskReport.Rank rank) {
    Element section = page.section("Rank among the suspects");
    HtmlPage.add(section, "p", rank + ", where 1 is the likeliest writer. " + rank.meaning());
  }

  private static void addSelfDescriptions(HtmlPage page, MaskReport report) {
    List<Evidence> sentences =
        report.remaining().stream()
            .filter(item -> item.label().equals(MaskReport.SELF_DESCRIPTION))
            .toList();
    if (!sentences.isEmpty()) {
      Element section = page.section("Sentences that say who the writer is");
      HtmlPage.add(section, "p", "No change of style hides these. Make them vaguer, or cut them.");
      Element list = section.appendElement("ul").addClass("prose");
      sentences.forEach(item -> HtmlPage.add(list, "li", item.description()));
    }
  }

  private static void addIdentifiers(HtmlPage page, MaskReport report) {
    Map<String, String> remaining = new LinkedHashMap<>(report.remainingByKind());
    remaining.remove(MaskReport.SELF_DESCRIPTION);
    if (!remaining.isEmpty()) {
      Element table = page.section("What remains").appendElement("table");
      remaining.forEach((kind, items) -> addRow(table, kind, items));
    }
    if (!report.leftOut().isEmpty()) {
      Element table = page.section("What went with the parts left out").appendElement("table");
      report
          .leftOut()
          .forEach(it -> addRow(table, it.part(), it.label() + ": " + it.description()));
    }
  }

  private static void addRow(Element table, String heading, String value) {
    Element row = table.addClass("figures").appendElement("tr");
    HtmlPage.add(row, "th", heading);
    HtmlPage.add(row, "td", value);
  }

  private static void addScores(HtmlPage page, Result result) {
    if (result.scores().isEmpty()) {
      return;
    }
    Element section = page.section("Scores");
    Element table = section.appendElement("table").addClass("figures");
    result
        .scores()
        .forEach(
            (label, score) -> {
              Element row = table.appendElement("tr");
              HtmlPage.add(row, "th", label.replaceAll("[-._]", " "));
              HtmlPage.add(row, "td", DisplayText.of(score));
              Element cell = row.appendElement("td");
              if (label.contains("risk")) {
                score.asDouble().ifPresent(value -> HtmlPage.bar(cell, value));
              }
            });
    if (!section.select(".bar").isEmpty()) {
      HtmlPage.add(
          section,
          "small",
          "Risk is a verifier's probability that the known writer wrote the text. The line marks"
              + " even odds. Less risk is not anonymity.");
    }
  }

  private static void addReasons(HtmlPage page, List<Change> changes) {
    Multiset<String> reasons = LinkedHashMultiset.create();
    changes.forEach(change -> change.reasons().forEach(r -> reasons.add(r.description())));
    if (!reasons.isEmpty()) {
      Element table = page.section("Edits by reason").appendElement("table").addClass("figures");
      for (Multiset.Entry<String> reason : Multisets.copyHighestCountFirst(reasons).entrySet()) {
        Element row = table.appendElement("tr");
        HtmlPage.add(row, "td", String.valueOf(reason.getCount()));
        HtmlPage.add(row, "td", String.valueOf(reason.getElement()));
      }
    }
  }

  private void fill(Document output) {
    int done = 0;
    for (Change change : output.changes()) {
      addUnchanged(done, change.source().start());
      addChange(change, change.target().of(output.text()));
      done = change.source().end();
    }
    addUnchanged(done, source.length());
  }

  private void addUnchanged(int from, int to) {
    for (int start = from; start < to; ) {
      int end = start;
      while (end < to && source.charAt(end) != '\n' && untreated.get(end) == untreated.get(start)) {
        end++;
      }
      if (end == start) {
        endParagraph();
        start++;
        continue;
      }
      String text = new Span(start, end).of(source);
      row.child(0).appendText(HtmlPage.visible(text));
      if (untreated.get(start)) {
        HtmlPage.add(row.child(1), "u", text).attr("title", "Left untreated");
      } else {
        row.child(1).appendText(HtmlPage.visible(text));
      }
      start = end;
    }
  }

  private void addChange(Change change, String replacement) {
    String why =
        change.reasons().stream().map(Reason::description).collect(Collectors.joining("; "));
    String old = change.source().of(source);
    if (old.isBlank() && replacement.isBlank() && old.contains("\n")) {
      endParagraph();
      return;
    }
    mark(row.child(0), "del", old, why);
    mark(row.child(1), "ins", replacement, why);
    // Changes of spacing and marks are many, and are only counted below.
    if (WORDING.matcher(old + replacement).find()) {
      String label = String.valueOf(++number);
      row.child(1).appendElement("sup").attr("data-n", label);
      Element line = reasons.computeIfAbsent(why, unused -> HtmlPage.add(row.child(2), "div", why));
      line.attr("data-n", line.hasAttr("data-n") ? line.attr("data-n") + ", " + label : label);
    }
  }

  private void endParagraph() {
    if (row.child(0).childNodeSize() + row.child(1).childNodeSize() > 0) {
      row = newRow(table);
      reasons.clear();
    }
  }

  private static void mark(Element cell, String tag, String text, String why) {
    if (!text.isEmpty()) {
      HtmlPage.add(cell, tag, text).attr("title", why);
    }
  }

  private static Element newRow(Element table) {
    Element row = table.appendElement("tr");
    List.of("prose", "prose", "why").forEach(kind -> row.appendElement("td").addClass(kind));
    return row;
  }
}
