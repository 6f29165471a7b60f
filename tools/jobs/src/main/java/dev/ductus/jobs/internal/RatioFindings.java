package dev.ductus.jobs.internal;

import dev.ductus.BadInputException;
import dev.ductus.Detection;
import dev.ductus.Score;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.detectors.authorship.Findings.Candidate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The findings of a plug-in's verifier, which gives only a log10 ratio under each author's name.
 */
public record RatioFindings(List<Candidate> candidates, double nonePrior, double noneProbability)
    implements Findings {
  /** As the built-in verifiers have it by default. */
  private static final double LEAST_NONE_PRIOR = 0.25;

  /** Keeps the odds finite. */
  private static final double MOST_LOG10 = 100;

  /**
   * Returns a detection that has findings: its own, or those that follow from its scores.
   *
   * @throws BadInputException if it has neither findings nor a score for each author
   */
  public static Detection complete(Detection detection, Set<String> authors, String id) {
    if (detection.details(Findings.class).isPresent()) {
      return detection;
    }
    if (!detection.scores().keySet().containsAll(authors)) {
      throw new BadInputException(
          "'" + id + "' does not judge authorship: it gives no score under each author's name");
    }
    double none = Math.max(LEAST_NONE_PRIOR, 1.0 / (authors.size() + 1));
    double each = (1 - none) / authors.size();
    double total = none + authors.stream().mapToDouble(a -> each * odds(detection.score(a))).sum();
    List<Candidate> candidates = new ArrayList<>();
    for (String author : authors) {
      Score ratio = detection.score(author);
      candidates.add(new Candidate(author, each * odds(ratio) / total, ratio));
    }
    candidates.sort(
        Comparator.comparingDouble(Candidate::probability)
            .reversed()
            .thenComparing(Candidate::author));
    return detection.withDetails(new RatioFindings(List.copyOf(candidates), none, none / total));
  }

  private static double odds(Score ratio) {
    return Math.pow(10, Math.min(MOST_LOG10, ratio.asDouble().orElse(0)));
  }

  @Override
  public String reference() {
    return "whoever the plug-in compares with";
  }

  @Override
  public Optional<Bounds> bounds() {
    return Optional.empty();
  }
}
