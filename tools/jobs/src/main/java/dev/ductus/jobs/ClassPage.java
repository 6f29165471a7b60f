package dev.ductus.jobs;

import static dev.ductus.jobs.DisplayText.format;

import com.google.common.base.Joiner;
import com.google.common.collect.Maps;
import com.google.common.net.PercentEscaper;
import dev.ductus.Span;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.SpreadsheetCsv;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;

/** A folder's essays, the most unusual first, as a page and as a table for the teacher. */
final class ClassPage {
  static final String HTML = "class.html";
  static final String CSV = "class.csv";

  private static final PercentEscaper LINK = new PercentEscaper("/-._", false);

  private record Entry(String name, ChangeDetectionReport report) {
    ChangeWording wording() {
      return new ChangeWording(report);
    }

    boolean flagged() {
      return report.findings().multiAuthor() || report.whollyMachine();
    }

    String sharing(ClassPage page) {
      return report.shared().stream()
          .map(shared -> page.name(Path.of(shared.other().name())))
          .distinct()
          .collect(Collectors.joining(", "));
    }
  }

  private final Path folder;
  private final List<Entry> ranked;
  private final List<BatchReport.Row> failed;

  ClassPage(Path folder, Map<Path, ChangeDetectionReport> reports, BatchReport batch) {
    this.folder = folder;
    this.ranked =
        reports.entrySet().stream()
            .map(report -> new Entry(name(report.getKey()), report.getValue()))
            .sorted(
                Comparator.<Entry, Boolean>comparing(entry -> !entry.flagged())
                    .thenComparingDouble(entry -> entry.report.findings().pValue().orElse(2)))
            .toList();
    this.failed = batch.rows().stream().filter(row -> row.failure().isPresent()).toList();
  }

  private String name(Path file) {
    return Joiner.on('/').join(folder.relativize(file));
  }

  String toCsv() {
    List<List<?>> rows = new ArrayList<>();
    for (Entry entry : ranked) {
      ChangeReport findings = entry.report.findings();
      rows.add(
          List.of(
              rows.size() + 1,
              entry.name,
              findings.abstention().isPresent() ? "no verdict" : entry.flagged() ? "yes" : "no",
              findings.abstention().orElseGet(entry.wording()::finding),
              cell(findings.pValue()),
              cell(entry.report.machine()),
              entry.sharing(this)));
    }
    failed.forEach(
        row -> rows.add(List.of("", name(row.input()), "failed", row.summary(), "", "", "")));
    return SpreadsheetCsv.of(
        List.of("rank", "file", "flagged", "finding", "p_value", "machine", "shares_with"),
        rows.stream());
  }

  private static Object cell(OptionalDouble value) {
    return value.isPresent() ? (Object) (Math.round(1e4 * value.getAsDouble()) / 1e4) : "";
  }

  String toHtml() {
    HtmlPage page = new HtmlPage("Passages in another style", folder + ", " + ChangesPage.today());
    List<Entry> flagged = ranked.stream().filter(Entry::flagged).toList();
    page.verdict(format("Flagged: %d of %d essays.", flagged.size(), ranked.size()));
    addRates(page.section("Before you act"));
    addTable(page, "Flagged, the clearest first", flagged, 1);
    addShared(page);
    addTable(
        page, "Not flagged", ranked.subList(flagged.size(), ranked.size()), flagged.size() + 1);
    if (!failed.isEmpty()) {
      Element list = page.section("Not judged").appendElement("ul");
      failed.forEach(row -> HtmlPage.add(list, "li", row.summary()));
    }
    return page.html();
  }

  private void addRates(Element section) {
    Element list = section.appendElement("ul");
    List<ChangeReport.Verdict> verdicts =
        ranked.stream().flatMap(entry -> entry.report.findings().verdict().stream()).toList();
    verdicts.stream()
        .max(Comparator.comparingInt(ChangeReport.Verdict::referenceTexts))
        .ifPresent(
            verdict -> {
              HtmlPage.add(list, "li", ChangeWording.errors(verdict));
              long expected = Math.round(verdict.falseAlarms() * verdicts.size());
              if (expected > 0) {
                String chance = "If every essay here were honest, about %d would still be flagged.";
                HtmlPage.add(list.appendElement("li"), "strong", chance.formatted(expected));
              }
              if (verdict.referenceTexts() == 0) {
                HtmlPage.add(list, "li", ChangeWording.WHAT_A_REFERENCE_ADDS);
              }
            });
    HtmlPage.add(list, "li", ChangeReport.CAVEAT);
    HtmlPage.add(
        list, "li", "Each essay's own page can be shown to its writer. This one names the others.");
  }

  private void addTable(HtmlPage page, String heading, List<Entry> entries, int firstRank) {
    if (entries.isEmpty()) {
      return;
    }
    Element table = page.section(heading).appendElement("table").addClass("figures");
    Element head = table.appendElement("tr");
    List.of("Rank", "Essay", "Honest essays that look this mixed", "Finding")
        .forEach(label -> HtmlPage.add(head.appendElement("th"), "strong", label));
    int rank = firstRank;
    for (Entry entry : entries) {
      ChangeReport findings = entry.report.findings();
      Element row = table.appendElement("tr");
      HtmlPage.add(row, "td", "" + rank++);
      link(row.appendElement("td").attr("style", "min-width:12rem"), entry.name);
      OptionalDouble p = findings.pValue();
      HtmlPage.add(row, "td", p.isPresent() ? ChangeWording.share(p.getAsDouble()) : "");
      String sharing = entry.sharing(this);
      HtmlPage.add(
          row,
          "td",
          (p.isPresent() ? entry.wording().finding() : entry.report.verdict())
              + (sharing.isEmpty() ? "" : " It shares a passage with " + sharing + "."));
    }
  }

  private void addShared(HtmlPage page) {
    Map<DocumentFile, Entry> entries = Maps.uniqueIndex(ranked, entry -> entry.report.text());
    if (ranked.stream().allMatch(entry -> entry.report.shared().isEmpty())) {
      return;
    }
    Element section = page.section("Passages that two essays share");
    HtmlPage.add(
        section,
        "p",
        "This does not say who copied. Both may have it from the assignment or a book.");
    Element table = section.appendElement("table").attr("style", "table-layout:fixed;width:100%");
    Set<DocumentFile> shown = new HashSet<>();
    for (Entry entry : ranked) {
      shown.add(entry.report.text());
      for (ChangeDetectionReport.Shared shared : entry.report.shared()) {
        Entry other = entries.get(shared.other());
        if (other != null && !shown.contains(shared.other())) {
          Element row = table.appendElement("tr");
          addPlace(row.appendElement("td"), entry, shared.span());
          addPlace(row.appendElement("td"), other, shared.otherSpan());
        }
      }
    }
  }

  private static void addPlace(Element cell, Entry entry, Span span) {
    Element details = cell.appendElement("details");
    Element summary = details.appendElement("summary");
    link(summary, entry.name);
    summary.appendText(", " + entry.wording().places(List.of(span)));
    HtmlPage.add(details, "p", span.of(entry.report.text().document().text())).addClass("prose");
  }

  private static void link(Element parent, String name) {
    HtmlPage.add(parent, "a", name).attr("href", "./" + LINK.escape(name) + ".html");
  }
}
