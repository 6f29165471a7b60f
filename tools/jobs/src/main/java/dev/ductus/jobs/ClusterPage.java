package dev.ductus.jobs;

import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.detectors.style.Clustering;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/** The texts as a tree of likeness, coloured by group, and the habits that mark each group. */
final class ClusterPage {
  private static final int DEEPEST = 12;

  private final GroupingReport report;
  private final int[] groups;

  private ClusterPage(GroupingReport report) {
    this.report = report;
    this.groups = new int[report.texts().size()];
  }

  static HtmlPage of(GroupingReport report) {
    Clustering clustering = report.clustering();
    HtmlPage page = new HtmlPage("Texts by style", report.texts().size() + " texts");
    page.verdict(
        clustering.groups().size() == 1
            ? "The texts make one group."
            : String.format(
                Locale.ROOT,
                "The texts fall into %d groups. Their silhouette is %.2f, where 0 means that they"
                    + " overlap and 1 that they are wholly apart.",
                clustering.groups().size(),
                clustering.silhouette()));
    page.warnings(report.warnings());
    ClusterPage tree = new ClusterPage(report);
    Element root = page.section("The tree").appendElement("ul").addClass("tree");
    for (int number = 1; number <= clustering.groups().size(); number++) {
      Clustering.Group group = clustering.groups().get(number - 1);
      for (int member : group.members()) {
        tree.groups[member] = number;
      }
      addHabits(page.section("Group " + number), group);
    }
    tree.branch(root, IntStream.range(0, tree.groups.length).boxed().toList(), 0);
    page.note(
        "Texts that part late in the tree are alike, and a number counts a branch's texts. A group"
            + " is not proof of one author.");
    return page;
  }

  /** A branch of Ward's tree is Ward's tree of its own leaves, so halving each finds the whole. */
  private void branch(Element parent, List<Integer> members, int depth) {
    Element item = parent.appendElement("li");
    if (members.size() == 1) {
      int member = members.get(0);
      HtmlPage.writer(HtmlPage.add(item, "span", report.names().get(member)), groups[member])
          .attr("data-name", "Group " + groups[member]);
      return;
    }
    HtmlPage.add(item, "small", String.valueOf(members.size()));
    Element children = item.appendElement("ul");
    if (depth == DEEPEST) {
      members.forEach(member -> branch(children, List.of(member), depth));
      return;
    }
    List<Document> texts = members.stream().map(report.texts()::get).toList();
    List<Embedding> vectors = members.stream().map(report.vectors()::get).toList();
    for (Clustering.Group half : Clustering.of(texts, vectors, 2).groups()) {
      branch(children, half.members().stream().map(members::get).toList(), depth + 1);
    }
  }

  private static void addHabits(Element section, Clustering.Group group) {
    if (group.marks().isEmpty()) {
      HtmlPage.add(section, "p", "No single habit marks it.");
    }
    Element list = section.appendElement("ul");
    group
        .marks()
        .forEach(
            mark ->
                HtmlPage.add(
                    list,
                    "li",
                    String.format(
                        Locale.ROOT,
                        "%s of %s: %.1f in 1,000 words, against %.1f elsewhere",
                        mark.strength() > 0 ? "More" : "Less",
                        mark.habit(),
                        mark.here().perThousandWords(),
                        mark.elsewhere().perThousandWords())));
  }
}
