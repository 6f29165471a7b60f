package dev.ductus.jobs;

import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.detectors.changes.ChangeReport.Stretch;
import dev.ductus.detectors.changes.Role;
import java.util.List;
import java.util.Locale;
import org.jsoup.nodes.Element;

/** A text coloured by writer, and a strip of the probability of a change at each boundary. */
final class ChangesPage {
  private ChangesPage() {}

  static HtmlPage of(ChangeDetectionReport view) {
    ChangeReport report = view.findings();
    HtmlPage page = new HtmlPage("Where the writer changes", view.text().name());
    page.verdict(view.verdict());
    page.warnings(view.text().warnings());
    page.warnings(view.detection().warnings());
    if (report.abstention().isEmpty()) {
      addStrip(page.section("The probability of a change"), report);
      addText(page.section("The text"), view.text().document().text(), report.units());
    }
    if (!view.detection().evidence().isEmpty()) {
      Element list = page.section("Habits that differ").appendElement("ul");
      view.detection().evidence().forEach(item -> HtmlPage.add(list, "li", item.description()));
    }
    page.note(ChangeReport.CAVEAT);
    return page;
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

  private static void addText(Element section, String text, List<Stretch> units) {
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
        HtmlPage.writer(span, unit.writer());
        if (unit.writer() != writer) {
          span.attr("data-name", "Writer " + unit.writer());
        }
        writer = unit.writer();
      }
      done = unit.span().end();
    }
    prose.appendText(HtmlPage.visible(text.substring(done)));
  }
}
