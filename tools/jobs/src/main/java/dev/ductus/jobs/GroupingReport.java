package dev.ductus.jobs;

import static dev.ductus.jobs.DisplayText.format;

import dev.ductus.detectors.style.Clustering;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * At least two texts, grouped by style. Immutable.
 *
 * <pre>{@code
 * for (Clustering.Group group : report.clustering().groups()) {
 *   System.out.println(group.members().stream().map(report.names()::get).toList());
 * }
 * }</pre>
 */
public final class GroupingReport implements IllustratedReport {
  static final String CAUTION =
      "Any texts fall into groups. A group is a way of writing, not proof of one author.";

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

  private record Fields(
      List<GroupFields> groups,
      double silhouette,
      OptionalDouble agreement,
      String method,
      String language,
      String tree,
      List<String> warnings) {}

  private final ClusterAnalysis analysis;
  private final Locale language;
  private final Reading reading;

  GroupingReport(ClusterAnalysis analysis, Locale language, Reading reading) {
    this.analysis = analysis;
    this.language = language;
    this.reading = reading;
  }

  /** Returns each text's file, with its line or its sample's number if it is a part of one. */
  public List<String> names() {
    return analysis.specimens.stream().map(Specimen::name).toList();
  }

  /** Returns the groups, whose members are positions among the {@link #names}. */
  public Clustering clustering() {
    return analysis.clustering.get();
  }

  /** Returns the distance of two texts, by their positions. */
  public double distance(int first, int second) {
    return analysis.measurement.distances().get(first, second);
  }

  /**
   * Returns the adjusted Rand index of the groups and the authors, or whatever else colours the
   * texts: 1 if they are the same, and about 0 by chance. It is empty unless some texts share a
   * colour and some differ.
   */
  public OptionalDouble agreement() {
    return analysis.agreement();
  }

  /** Returns the files that were read, and the warnings. */
  public Reading reading() {
    return reading;
  }

  @Override
  public String toJson() {
    List<GroupFields> groups =
        clustering().groups().stream()
            .map(
                g -> new GroupFields(members(g), g.marks().stream().map(HabitFields::new).toList()))
            .toList();
    return Json.write(
        new Fields(
            groups,
            clustering().silhouette(),
            agreement(),
            analysis.method(),
            language.toLanguageTag(),
            analysis.dendrogram.newickWithLengths(analysis.labels()).strip(),
            reading.warnings()));
  }

  @Override
  public String toHtml() {
    return ClusterPage.of(this, analysis).html();
  }

  @Override
  public Exports exports() {
    return ClusterExports.of(this, analysis);
  }

  @Override
  public String toText() {
    StringBuilder out = new StringBuilder();
    int number = 0;
    for (Clustering.Group group : clustering().groups()) {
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
    return out + summary();
  }

  /** Returns the lines that end {@link #toText}: the method, and how well the groups fit. */
  public String summary() {
    return analysis.method() + ".\n" + fit() + "\n" + CAUTION + "\n";
  }

  /** Says how well the groups fit. */
  String fit() {
    OptionalDouble agreement = agreement();
    int groups = analysis.partition.groups().size();
    return (groups == 1
            ? "The texts make one group."
            : format(
                "The texts fall into %d groups, with a silhouette of %.2f.",
                groups, analysis.partition.silhouette()))
        + (agreement.isEmpty()
            ? ""
            : format(
                " Their agreement with the labels is %.2f (adjusted Rand index).",
                agreement.getAsDouble()));
  }

  List<String> members(Clustering.Group group) {
    return group.members().stream().map(i -> analysis.specimens.get(i).name()).toList();
  }
}
