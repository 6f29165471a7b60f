package dev.ductus.cli;

import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.detectors.style.Clustering;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/** The texts as a tree of likeness, coloured by group, and the habits that mark each group. */
final class ClusterPage {
  private static final int DEEPEST = 12;

  private final List<String> names;
  private final List<Document> texts;
  private final Encoder encoder;
  private final int[] groups;

  private ClusterPage(List<String> names, List<Document> texts, Encoder encoder) {
    this.names = names;
    this.texts = texts;
    this.encoder = encoder;
    this.groups = new int[texts.size()];
  }

  /** Encodes the texts now, since the tree asks for each vector once at every level. */
  static Encoder remembering(List<Document> texts, Encoder encoder) {
    IdentityHashMap<Document, Embedding> vectors = new IdentityHashMap<>();
    List<Embedding> all = encoder.encodeAll(texts);
    IntStream.range(0, texts.size()).forEach(i -> vectors.put(texts.get(i), all.get(i)));
    return text -> Objects.requireNonNull(vectors.get(text));
  }

  static Page of(
      List<String> names,
      List<Document> texts,
      Encoder encoder,
      Clustering clustering,
      List<String> warnings) {
    Page page = new Page("Texts by style", texts.size() + " texts");
    page.verdict(
        clustering.groups().size() == 1
            ? "The texts make one group."
            : String.format(
                Locale.ROOT,
                "The texts fall into %d groups. Their silhouette is %.2f, where 0 means that they"
                    + " overlap and 1 that they are wholly apart.",
                clustering.groups().size(),
                clustering.silhouette()));
    page.warnings(warnings);
    ClusterPage tree = new ClusterPage(names, texts, encoder);
    Element root = page.section("The tree").appendElement("ul").addClass("tree");
    for (int number = 1; number <= clustering.groups().size(); number++) {
      Clustering.Group group = clustering.groups().get(number - 1);
      for (int member : group.members()) {
        tree.groups[member] = number;
      }
      addHabits(page.section("Group " + number), group);
    }
    tree.branch(root, IntStream.range(0, texts.size()).boxed().toList(), 0);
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
      Page.writer(Page.add(item, "span", names.get(member)), groups[member])
          .attr("data-name", "Group " + groups[member]);
      return;
    }
    Page.add(item, "small", String.valueOf(members.size()));
    Element children = item.appendElement("ul");
    if (depth == DEEPEST) {
      members.forEach(member -> branch(children, List.of(member), depth));
      return;
    }
    for (Clustering.Group half :
        Clustering.of(members.stream().map(texts::get).toList(), encoder, 2).groups()) {
      branch(children, half.members().stream().map(members::get).toList(), depth + 1);
    }
  }

  private static void addHabits(Element section, Clustering.Group group) {
    if (group.marks().isEmpty()) {
      Page.add(section, "p", "No single habit marks it.");
    }
    Element list = section.appendElement("ul");
    group
        .marks()
        .forEach(
            mark ->
                Page.add(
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
