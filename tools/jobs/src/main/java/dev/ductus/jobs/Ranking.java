package dev.ductus.jobs;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ductus.Detection;
import dev.ductus.detectors.authorship.Findings;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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

  /** Returns the commonest reasons for no answer and warnings, once whatever numbers they quote. */
  static List<String> warnings(List<Detection> detections, String items) {
    return detections.stream()
        .flatMap(
            detection ->
                Stream.concat(
                    AuthorshipDetails.findings(detection)
                        .abstention()
                        .map(r -> "No answer. " + r)
                        .stream(),
                    detection.warnings().stream()))
        .collect(
            groupingBy(w -> w.replaceAll("(?<= )\\d[\\d,.]*", ""), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .sorted(Comparator.comparingInt(alike -> -alike.size()))
        .limit(MOST_WARNINGS)
        .map(
            alike ->
                DisplayText.format(
                    "%s (this or the like for %d of %d %s)",
                    alike.get(0), alike.size(), detections.size(), items))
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
