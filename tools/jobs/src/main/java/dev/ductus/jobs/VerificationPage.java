package dev.ductus.jobs;

import dev.ductus.Detection;
import dev.ductus.Evidence;
import dev.ductus.Span;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.detectors.authorship.Support;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jsoup.nodes.Element;

/** A likelihood ratio on its verbal scale, and the evidence where it stands in the text. */
final class VerificationPage {
  /** The edges of the verbal scale's bands, in log10 ratios. The outer two are open. */
  private static final double[] EDGES = {-4, -3, -2, -1, -Math.log10(2), Math.log10(2), 1, 2, 3, 4};

  private VerificationPage() {}

  static HtmlPage of(VerificationReport report) {
    Detection detection = report.detection();
    HtmlPage page = new HtmlPage("Did the known writer write this?", report.text().name());
    page.verdict(report.verdict());
    page.warnings(report.text().warnings());
    page.warnings(detection.warnings());
    report.log10Lr().asDouble().ifPresent(ratio -> addScale(page, ratio, report));
    if (!detection.evidence().isEmpty()) {
      addEvidence(page.section("The evidence"), detection.evidence());
    }
    addText(
        page.section("The questioned text"), report.text().document().text(), detection.evidence());
    page.note("A ratio weighs style alone. It is not the probability that someone wrote the text.");
    return page;
  }

  private static void addScale(HtmlPage page, double ratio, VerificationReport report) {
    Findings findings = report.findings();
    Element section = page.section("The likelihood ratio");
    Element scale = section.appendElement("div").addClass("scale");
    for (int i = 0; i + 1 < EDGES.length; i++) {
      double middle = (EDGES[i] + EDGES[i + 1]) / 2;
      HtmlPage.add(scale, "span", Support.of(middle).toString())
          .addClass(middle > 0 ? "for" : middle < 0 ? "against" : "neither")
          .attr("style", "width:" + HtmlPage.percent((EDGES[i + 1] - EDGES[i]) / 8));
    }
    findings
        .bounds()
        .ifPresent(
            bounds -> {
              scale
                  .appendElement("i")
                  .attr("style", "left:0;width:" + HtmlPage.percent((bounds.lowest() + 4) / 8));
              scale
                  .appendElement("i")
                  .attr("style", "right:0;width:" + HtmlPage.percent((4 - bounds.highest()) / 8));
            });
    scale.appendElement("b").attr("style", "left:" + HtmlPage.percent((ratio + 4) / 8));
    Element ends = section.appendElement("div").addClass("ends");
    List.of("← A different writer", "The same writer →")
        .forEach(e -> HtmlPage.add(ends, "span", e));
    HtmlPage.add(
        section,
        "p",
        "The style is %s). \"Someone else\" stands for %s."
            .formatted(report.odds(), findings.reference()));
    if (findings.bounds().isPresent()) {
      HtmlPage.add(
          section,
          "small",
          "The faded ends are beyond what the method's calibration can support, so no ratio goes"
              + " there.");
    }
  }

  private static void addEvidence(Element section, List<Evidence> evidence) {
    Element table = section.appendElement("table").addClass("figures");
    for (Evidence item : evidence) {
      Element row = table.appendElement("tr");
      HtmlPage.add(row.appendElement("td"), "mark", item.weight() > 0 ? "same" : "different")
          .addClass(side(item));
      HtmlPage.add(row, "td", String.format(Locale.ROOT, "%+.3f", item.weight()));
      HtmlPage.add(row, "td", item.description());
    }
    HtmlPage.add(section, "small", "Each number is how far that item alone moves the log10 ratio.");
  }

  /** Where evidence overlaps, the stronger shows. */
  private static void addText(Element section, String text, List<Evidence> evidence) {
    int[] shown = new int[text.length()];
    for (int rank = evidence.size(); rank > 0; rank--) {
      for (Span span : evidence.get(rank - 1).spans()) {
        Arrays.fill(shown, span.start(), span.end(), rank);
      }
    }
    Element prose = section.appendElement("div").addClass("prose");
    for (int start = 0, end = 0; start < text.length(); start = end) {
      while (end < text.length() && shown[end] == shown[start]) {
        end++;
      }
      if (shown[start] == 0) {
        prose.appendText(HtmlPage.visible(text.substring(start, end)));
      } else {
        Evidence item = evidence.get(shown[start] - 1);
        HtmlPage.add(prose, "mark", text.substring(start, end))
            .addClass(side(item))
            .attr("title", HtmlPage.visible(item.description()));
      }
    }
  }

  private static String side(Evidence item) {
    return item.weight() > 0 ? "for" : "against";
  }
}
