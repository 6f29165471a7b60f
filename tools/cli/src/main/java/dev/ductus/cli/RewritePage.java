package dev.ductus.cli;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Reason;
import dev.ductus.Result;
import dev.ductus.Span;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;

/** A text beside its rewrite, paragraph by paragraph, with the scores and each edit's reason. */
final class RewritePage {
  private final String source;
  private final Element table;
  private final BitSet untreated = new BitSet();
  private Element row;
  private int number;

  private RewritePage(Result result, Element section) {
    source = result.output().source();
    result.untreated().forEach(span -> untreated.set(span.start(), span.end()));
    Element whole = section.appendElement("table").addClass("diff");
    Element head = whole.appendElement("thead").appendElement("tr");
    List.of("Before", "After", "Why").forEach(heading -> Page.add(head, "th", heading));
    table = whole.appendElement("tbody");
    row = newRow(table);
  }

  static Page of(String name, Result result, List<String> warnings) {
    Page page = new Page("Before and after", name);
    Document output = result.output();
    page.verdict(
        switch (result.status()) {
          case CHANGED -> "Rewritten. Edits: " + output.changes().size() + ".";
          case ALREADY_FINE -> "No edit was needed.";
          case PARTIAL -> "Only partly done. The underlined passages were left untreated.";
          case REFUSED -> "Left unchanged.";
        });
    page.warnings(warnings);
    addScores(page, result);
    new RewritePage(result, page.section("The text")).fill(output);
    addReasons(page, output.changes());
    page.note("This page holds the original text. Do not pass it on with the rewrite.");
    return page;
  }

  private static void addScores(Page page, Result result) {
    if (result.scores().isEmpty()) {
      return;
    }
    Element table = page.section("Scores").appendElement("table").addClass("figures");
    result
        .scores()
        .forEach(
            (label, score) -> {
              Element row = table.appendElement("tr");
              Page.add(row, "th", label.replaceAll("[-._]", " "));
              Page.add(row, "td", Reports.words(score));
              Element cell = row.appendElement("td");
              if (label.contains("risk")) {
                score.asDouble().ifPresent(value -> Page.bar(cell, value));
              }
            });
  }

  private static void addReasons(Page page, List<Change> changes) {
    Multiset<String> reasons = LinkedHashMultiset.create();
    changes.forEach(change -> change.reasons().forEach(r -> reasons.add(r.description())));
    if (!reasons.isEmpty()) {
      Element table = page.section("Edits by reason").appendElement("table").addClass("figures");
      for (Multiset.Entry<String> reason : Multisets.copyHighestCountFirst(reasons).entrySet()) {
        Element row = table.appendElement("tr");
        Page.add(row, "td", String.valueOf(reason.getCount()));
        Page.add(row, "td", String.valueOf(reason.getElement()));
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
        row =
            row.child(0).childNodeSize() + row.child(1).childNodeSize() == 0 ? row : newRow(table);
        start++;
        continue;
      }
      String text = new Span(start, end).of(source);
      row.child(0).appendText(Page.visible(text));
      if (untreated.get(start)) {
        Page.add(row.child(1), "u", text).attr("title", "Left untreated");
      } else {
        row.child(1).appendText(Page.visible(text));
      }
      start = end;
    }
  }

  private void addChange(Change change, String replacement) {
    String why =
        change.reasons().stream().map(Reason::description).collect(Collectors.joining("; "));
    String label = String.valueOf(++number);
    mark(row.child(0), "del", change.source().of(source), why);
    mark(row.child(1), "ins", replacement, why);
    row.child(1).appendElement("sup").attr("data-n", label);
    Page.add(row.child(2), "div", why).attr("data-n", label);
  }

  private static void mark(Element cell, String tag, String text, String why) {
    if (!text.isEmpty()) {
      Page.add(cell, tag, text).attr("title", why);
    }
  }

  private static Element newRow(Element table) {
    Element row = table.appendElement("tr");
    List.of("prose", "prose", "why").forEach(kind -> row.appendElement("td").addClass(kind));
    return row;
  }
}
