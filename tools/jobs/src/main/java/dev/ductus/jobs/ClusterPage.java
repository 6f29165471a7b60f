package dev.ductus.jobs;

import static dev.ductus.jobs.DisplayText.format;

import dev.ductus.detectors.style.Clustering;
import java.util.List;
import org.jsoup.nodes.Element;

/** The trees and maps of some texts, and each group's members and habits. */
final class ClusterPage {
  private ClusterPage() {}

  static HtmlPage of(GroupingReport report, ClusterAnalysis analysis) {
    List<Clustering.Group> groups = report.clustering().groups();
    HtmlPage page =
        new HtmlPage("Texts by style", report.names().size() + " texts. " + analysis.method());
    page.verdict(report.fit());
    page.warnings(report.reading().warnings());
    page.figures(ClusterFigures.of(analysis).values());
    for (int number = 1; number <= groups.size(); number++) {
      Element section = page.section("Group " + number);
      HtmlPage.add(section, "p", String.join(", ", report.members(groups.get(number - 1))));
      addHabits(section, groups.get(number - 1));
    }
    page.note(
        GroupingReport.CAUTION
            + " A silhouette of 0 means that the groups overlap, and 1 that they are wholly"
            + " apart.");
    return page;
  }

  private static void addHabits(Element section, Clustering.Group group) {
    Element list = section.appendElement("ul");
    if (group.marks().isEmpty()) {
      HtmlPage.add(list, "li", "No single habit marks it.");
    }
    for (Clustering.Mark mark : group.marks()) {
      HtmlPage.add(
          list,
          "li",
          format(
              "%s of %s: %.1f in 1,000 words, against %.1f elsewhere",
              mark.strength() > 0 ? "More" : "Less",
              mark.habit(),
              mark.here().perThousandWords(),
              mark.elsewhere().perThousandWords()));
    }
  }
}
