package dev.ductus.jobs;

import static dev.ductus.jobs.DisplayText.format;

import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.detectors.style.Clustering;
import java.util.List;

/**
 * At least two texts, grouped by style. Immutable.
 *
 * <pre>{@code
 * for (Clustering.Group group : report.clustering().groups()) {
 *   System.out.println(group.members().stream().map(report.names()::get).toList());
 * }
 * }</pre>
 *
 * @param names each text's file, and its line if lines were grouped
 * @param texts the texts, in the same order
 * @param vectors their vectors
 * @param clustering the groups, whose members are positions in those lists
 * @param warnings what the user should know
 * @param complete whether every file could be read
 */
public record GroupingReport(
    List<String> names,
    List<Document> texts,
    List<Embedding> vectors,
    Clustering clustering,
    List<String> warnings,
    boolean complete)
    implements Report {
  private record HabitFields(
      String id,
      String name,
      double strength,
      double share,
      double shareElsewhere,
      double perThousandWords,
      double perThousandWordsElsewhere) {
    HabitFields(Clustering.Mark mark) {
      this(
          mark.id(),
          mark.habit(),
          mark.strength(),
          mark.here().share(),
          mark.elsewhere().share(),
          mark.here().perThousandWords(),
          mark.elsewhere().perThousandWords());
    }
  }

  private record GroupFields(List<String> members, List<HabitFields> habits) {}

  private record Fields(List<GroupFields> groups, double silhouette, List<String> warnings) {}

  /** Copies the lists. */
  public GroupingReport {
    names = List.copyOf(names);
    texts = List.copyOf(texts);
    vectors = List.copyOf(vectors);
    warnings = List.copyOf(warnings);
  }

  @Override
  public String toJson() {
    List<GroupFields> groups =
        clustering.groups().stream()
            .map(
                g -> new GroupFields(members(g), g.marks().stream().map(HabitFields::new).toList()))
            .toList();
    return Json.write(new Fields(groups, clustering.silhouette(), warnings));
  }

  /** Returns a page with the texts' names as a tree, and each group's habits. */
  public String toHtml() {
    return ClusterPage.of(this).html();
  }

  /** Returns each group's habits and members, as lines for a person. */
  public String toText() {
    StringBuilder out = new StringBuilder();
    int number = 0;
    for (Clustering.Group group : clustering.groups()) {
      int size = group.members().size();
      out.append(format("Group %d: %d text%s\n", ++number, size, size == 1 ? "" : "s"));
      for (Clustering.Mark mark : group.marks()) {
        out.append(
            format(
                "  %s %s: in %.0f%% of texts against %.0f%%, %.1f in 1,000 words against %.1f\n",
                mark.strength() > 0 ? "+" : "-",
                mark.habit(),
                100 * mark.here().share(),
                100 * mark.elsewhere().share(),
                mark.here().perThousandWords(),
                mark.elsewhere().perThousandWords()));
      }
      if (group.marks().isEmpty()) {
        out.append("  No single habit marks it.\n");
      }
      members(group).forEach(name -> out.append("    " + DisplayText.printable(name) + "\n"));
      out.append('\n');
    }
    return out
        + format(
            "Silhouette %.2f. A group is a way of writing, not proof of one author.\n",
            clustering.silhouette());
  }

  private List<String> members(Clustering.Group group) {
    return group.members().stream().map(names::get).toList();
  }
}
