package dev.ductus.jobs;

import com.google.common.collect.Lists;
import dev.ductus.Evidence;
import dev.ductus.Span;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.detectors.changes.ChangeReport.Stretch;
import dev.ductus.detectors.changes.Role;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jsoup.nodes.Element;

/** One text's verdict, in words for its writer: what was found, how, and how it could be wrong. */
record ChangesPage(ChangeDetectionReport view) {
  private static final List<String> INNOCENT =
      List.of(
          "The parts were written on different days, or one was revised more than the others.",
          "A tutor, a friend, a translation tool or a grammar checker helped with one part.",
          "The passage quotes or closely follows a source, the assignment or a model answer.",
          "The subject or the kind of writing changes, as from an argument to a story.",
          "Careful, formal or well-practised writing can resemble a chat model's.",
          "Chance: some honest work is always flagged.");

  static String today() {
    return LocalDate.now(ZoneId.systemDefault()).toString();
  }

  String toHtml(String hashed, String hash) {
    ChangeReport report = view.findings();
    ChangeWording wording = new ChangeWording(view);
    HtmlPage page = new HtmlPage("A check of writing style", view.text().name());
    boolean tested = report.verdict().isPresent();
    boolean flagged = report.multiAuthor() || view.whollyMachine();
    page.verdict(tested ? wording.finding() : wording.verdict());
    page.warnings(view.text().warnings());
    page.warnings(view.detection().warnings());
    report.verdict().ifPresent(verdict -> addMeaning(page.section("What this means"), verdict));
    if (flagged) {
      addList(page.section("Innocent explanations"), INNOCENT);
    }
    if (report.abstention().isEmpty()) {
      addText(page.section("The text"), report);
    }
    List<String> habits = habits(report, wording);
    if (!habits.isEmpty()) {
      addList(page.section("Habits that differ"), habits);
    }
    if (!view.shared().isEmpty()) {
      addShared(page.section("Passages that another essay has too"), wording);
    }
    if (report.abstention().isEmpty()) {
      addStrip(page.section("Where a change is likeliest"), report);
    }
    Element method = page.section("How this was made");
    report.verdict().ifPresent(verdict -> HtmlPage.add(method, "p", method(verdict)));
    addList(method, List.of("Made by Ductus on " + today(), hashed + ": " + hash));
    page.note(ChangeReport.CAVEAT);
    return page.html();
  }

  private void addMeaning(Element section, ChangeReport.Verdict verdict) {
    ChangeReport report = view.findings();
    List<String> points = new ArrayList<>();
    if (report.multiAuthor() || verdict.whollyMachine()) {
      points.add(
          "This is a reason to talk about how the text was written, and no proof of anything."
              + " Drafts, notes and the document's history can show more than this test can.");
    }
    String share = ChangeWording.share(report.pValue().orElseThrow());
    points.add("Of texts by one writer, " + share + " vary in style at least as much as this one.");
    points.add(ChangeWording.errors(verdict));
    if (verdict.whollyMachine()) {
      points.add("Up to 2 in 100 texts by people read as much like a chat model's as a whole.");
    }
    addList(section, points);
  }

  private static String method(ChangeReport.Verdict verdict) {
    return "A program compared each passage with the rest of the text: its words, spelling, commas"
        + " and sentences. Marked quotations, headings and references were left out. "
        + (verdict.referenceTexts() == 0
            ? "It learnt how much one writer varies from published prose."
            : "It learnt how much one writer varies from a set of %d essays, and the part of it"
                    .formatted(verdict.referenceTexts())
                + " that judged this text had not learnt from this text.")
        + " It also compared each passage with texts by chat models"
        + (verdict.likeness().isEmpty() ? "." : ", and with the writer's earlier work.")
        + " The text was not sent anywhere.";
  }

  private List<String> habits(ChangeReport report, ChangeWording wording) {
    if (report.verdict().isEmpty()) {
      return Lists.transform(view.detection().evidence(), Evidence::description);
    }
    List<String> lines = new ArrayList<>();
    for (ChangeReport.Difference habit : report.differences()) {
      List<Span> spans =
          report.units().stream()
              .filter(u -> u.writer() == habit.writer())
              .map(Stretch::span)
              .toList();
      lines.add(
          DisplayText.format(
              "More in %s: %s (%.0f in 1,000 words, against %.0f elsewhere).",
              wording.places(spans), habit.habit(), habit.here(), habit.elsewhere()));
    }
    for (ChangeReport.Passage passage : report.passages()) {
      String place = wording.places(List.of(passage.span()));
      wording.likeness(passage).ifPresent(words -> lines.add("On " + place + ": " + words));
    }
    return lines;
  }

  /** The other essay is not named, since this page is for one writer. */
  private void addShared(Element section, ChangeWording wording) {
    HtmlPage.add(
        section,
        "p",
        "This does not say that anyone copied. Both may have them from the assignment.");
    for (Span span :
        view.shared().stream().map(ChangeDetectionReport.Shared::span).distinct().toList()) {
      HtmlPage.add(section, "p", "In " + wording.places(List.of(span)) + ":");
      HtmlPage.add(section, "blockquote", span.of(view.text().document().text())).addClass("prose");
    }
  }

  private static void addList(Element section, List<String> items) {
    Element list = section.appendElement("ul");
    items.forEach(item -> HtmlPage.add(list, "li", item));
  }

  private static void addStrip(Element section, ChangeReport report) {
    Element strip = section.appendElement("div").addClass("strip");
    List<Boolean> changes = report.changes();
    for (int i = 0; i < report.units().size(); i++) {
      Stretch unit = report.units().get(i);
      String title = "Unit " + (i + 1) + ", writer " + unit.writer();
      Element cell =
          HtmlPage.writer(strip.appendElement("a"), unit.writer())
              .attr("href", "#u" + i)
              .attr("style", "flex-grow:" + unit.span().length());
      if (i > 0) {
        double probability = report.probabilities().get(i - 1);
        title +=
            String.format(Locale.ROOT, "; a change before it has probability %.2f", probability);
        cell.appendElement("i")
            .attr("class", changes.get(i - 1) ? "change" : "")
            .attr("style", "height:" + HtmlPage.percent(probability));
      }
      cell.attr("title", title);
    }
    HtmlPage.add(
        section,
        "small",
        "The text runs from left to right. A bar stands at each boundary; the dashed line is one"
            + " half.");
  }

  /** A verdict marks only what stands out, and does not call it another writer's. */
  private static Optional<String> label(ChangeReport report, int writer) {
    if (report.verdict().isEmpty()) {
      return Optional.of("Writer " + writer);
    }
    ChangeReport.Verdict verdict = report.verdict().get();
    boolean machine = verdict.model().equals(OptionalInt.of(writer));
    return writer == verdict.owner()
        ? Optional.empty()
        : Optional.of(machine ? "Like a chat model" : "Different style");
  }

  private void addText(Element section, ChangeReport report) {
    String text = view.text().document().text();
    List<Stretch> units = report.units();
    Element prose = section.appendElement("div").addClass("prose");
    int done = 0;
    int writer = 0;
    for (int i = 0; i < units.size(); i++) {
      Stretch unit = units.get(i);
      prose.appendText(HtmlPage.visible(text.substring(done, unit.span().start())));
      Element span = HtmlPage.add(prose, "span", unit.span().of(text)).id("u" + i);
      if (unit.role() != Role.PROSE) {
        span.attr("title", "Set aside as " + Json.name(unit.role()));
      } else {
        Optional<String> label = label(report, unit.writer());
        label.ifPresent(name -> HtmlPage.writer(span, unit.writer()));
        if (label.isPresent() && unit.writer() != writer) {
          span.attr("data-name", label.get());
        }
        writer = unit.writer();
      }
      done = unit.span().end();
    }
    prose.appendText(HtmlPage.visible(text.substring(done)));
  }
}
