package dev.ductus.jobs;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.ductus.Detection;
import dev.ductus.detectors.authorship.Findings;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An attribution's findings, as its JSON has them and as its tables word them. */
@JsonInclude(NON_NULL)
record Ranking(
    List<Rank> candidates,
    boolean noneOfThese,
    double noneProbability,
    boolean abstained,
    @Nullable String reason) {
  static final String NONE = "none of these";
  static final String NO_ANSWER = "no answer";

  private static final int MOST_WARNINGS = 10;

  record Rank(String author, double probability, double log10Lr) {}

  static Ranking of(Findings findings) {
    return new Ranking(
        findings.candidates().stream()
            .map(c -> new Rank(c.author(), c.probability(), c.log10Lr().asDouble().orElse(0)))
            .toList(),
        findings.noneOfThese(),
        findings.noneProbability(),
        findings.abstention().isPresent(),
        findings.abstention().orElse(null));
  }

  /** Returns the commonest reasons for no answer and warnings, each once with its count. */
  static List<String> warnings(List<Detection> detections, String items) {
    Multiset<String> all = LinkedHashMultiset.create();
    for (Detection detection : detections) {
      AuthorshipDetails.findings(detection).abstention().ifPresent(r -> all.add("no answer. " + r));
      all.addAll(detection.warnings());
    }
    return Multisets.copyHighestCountFirst(all).elementSet().stream()
        .limit(MOST_WARNINGS)
        .map(w -> DisplayText.format("%d of %d %s: %s", all.count(w), detections.size(), items, w))
        .toList();
  }

  /** Returns the best candidate, unless there is no answer. */
  Optional<Rank> likeliest() {
    return abstained ? Optional.empty() : Optional.of(candidates.get(0));
  }

  /** Returns the candidate who more likely than not is the writer. */
  Optional<String> named() {
    return likeliest().filter(best -> best.probability > 0.5).map(Rank::author);
  }

  /** Returns the name, or in two or three words why there is none. */
  String verdict() {
    return named().orElse(abstained ? NO_ANSWER : noneOfThese ? NONE : "undecided");
  }

  /** Returns the verdict, with the likeliest candidate if it is undecided. */
  String answer() {
    boolean undecided = named().isEmpty() && !abstained && !noneOfThese;
    return verdict() + (undecided ? "; the likeliest is " + candidates.get(0).author : "");
  }

  /** Returns a candidate's probability, or NaN if there is no answer. */
  double probability(String author) {
    return candidates.stream()
        .filter(rank -> !abstained && rank.author.equals(author))
        .mapToDouble(Rank::probability)
        .findFirst()
        .orElse(Double.NaN);
  }

  /** Returns the probability of someone else, or NaN if there is no answer. */
  double otherProbability() {
    return abstained ? Double.NaN : noneProbability;
  }
}
