package dev.ductus.jobs;

import static dev.ductus.jobs.AuthorshipDetails.plain;
import static dev.ductus.jobs.DisplayText.format;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ductus.Detection;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.documents.DocumentFile;
import java.util.List;

/**
 * The candidates for a text, ranked. Immutable. On too little text the findings abstain.
 *
 * <pre>{@code
 * Findings findings = report.findings();
 * if (findings.abstention().isEmpty() && !findings.noneOfThese()) {
 *   System.out.println(findings.candidates().get(0));
 * }
 * }</pre>
 *
 * @param name what to call the text
 * @param text the questioned text
 * @param detection the evidence and warnings, with {@link Findings} as its details
 */
public record AttributionReport(String name, DocumentFile text, Detection detection)
    implements Report {
  private static final int CANDIDATES_SHOWN = 5;

  private record Prior(double noneOfThese, double eachCandidate) {}

  private record Fields(
      String file,
      List<Ranking.Rank> candidates,
      boolean noneOfThese,
      double noneProbability,
      Prior prior,
      @JsonUnwrapped AuthorshipDetails details) {}

  /** Returns the ranking, the prior and any abstention's reason. */
  public Findings findings() {
    return AuthorshipDetails.findings(detection);
  }

  /** Returns this report with another name for its text, such as a table's title for it. */
  public AttributionReport named(String name) {
    return new AttributionReport(name, text, detection);
  }

  @Override
  public String toJson() {
    Findings findings = findings();
    return Json.write(
        new Fields(
            name,
            Ranking.of(findings).candidates(),
            findings.noneOfThese(),
            findings.noneProbability(),
            new Prior(findings.nonePrior(), eachPrior()),
            AuthorshipDetails.of(text, detection)));
  }

  /** Returns the likeliest candidates and the evidence, as lines for a person. */
  public String toText() {
    Findings findings = findings();
    StringBuilder out = new StringBuilder(plain(name) + ": ");
    if (detection.abstained()) {
      return out + AuthorshipDetails.noAnswer(findings) + "\n";
    }
    String author = plain(findings.candidates().get(0).author());
    out.append(plain(Ranking.of(findings).answer())).append('\n');
    findings.candidates().stream()
        .limit(CANDIDATES_SHOWN)
        .forEach(
            c -> out.append(format("  %5.1f%%  %s\n", 100 * c.probability(), plain(c.author()))));
    out.append(format("  %5.1f%%  (none of these)\n", 100 * findings.noneProbability()));
    out.append(prior()).append('\n');
    return out + AuthorshipDetails.sides(detection, "For " + author, "Against " + author);
  }

  /** Returns a page with the ranking and the evidence. */
  public String toHtml() {
    return AttributionTable.of(List.of(this)).toHtml();
  }

  String prior() {
    Findings findings = findings();
    return format(
        "Prior: %.3g%% for each of %d candidates, and %.3g%% for someone else, for whom stand %s.",
        100 * eachPrior(),
        findings.candidates().size(),
        100 * findings.nonePrior(),
        findings.reference());
  }

  private double eachPrior() {
    return (1 - findings().nonePrior()) / findings().candidates().size();
  }
}
