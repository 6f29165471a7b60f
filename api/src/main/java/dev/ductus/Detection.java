package dev.ductus;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A detector's answer for one document: labelled scores, and the evidence for them.
 *
 * <pre>{@code
 * Detection detection = kit.detector("toxicity").detect(document);
 * OptionalDouble toxicity = detection.score("toxicity").asDouble();
 * }</pre>
 *
 * <p>It always has a score, if only an abstention, and may have no evidence. Immutable and
 * thread-safe.
 */
public final class Detection {
  private static final String LANGUAGE = "language";

  private final Map<String, Score> scores;
  private final List<Evidence> evidence;
  private final List<String> warnings;
  private final @Nullable Object details;

  private Detection(
      Map<String, Score> scores,
      List<Evidence> evidence,
      List<String> warnings,
      @Nullable Object details) {
    if (scores.isEmpty()) {
      throw new IllegalArgumentException("A detection needs a score, if only an abstention");
    }
    this.scores = Collections.unmodifiableMap(new LinkedHashMap<>(scores));
    this.evidence = List.copyOf(evidence);
    this.warnings = List.copyOf(warnings);
    this.details = details;
  }

  /** Returns a detection with one score. */
  public static Detection of(String label, Score score) {
    return of(Map.of(label, score));
  }

  /** Returns a detection with at least one score. The map's order is kept. */
  public static Detection of(Map<String, Score> scores) {
    return new Detection(scores, List.of(), List.of(), null);
  }

  /** Stands in for a detector that was not asked, and whose labels are therefore unknown. */
  static Detection withheld(String reason) {
    return of(LANGUAGE, Score.abstain(reason));
  }

  /** Returns this detection with its evidence, strongest first. */
  public Detection withEvidence(List<Evidence> evidence) {
    return new Detection(scores, evidence, warnings, details);
  }

  /** Returns this detection with one more warning, which must not quote the user's text. */
  public Detection withWarning(String warning) {
    List<String> all = new ArrayList<>(warnings);
    all.add(warning);
    return new Detection(scores, evidence, all, details);
  }

  /** Returns this detection with an immutable report in the detector's own type. */
  public Detection withDetails(Object details) {
    return new Detection(scores, evidence, warnings, details);
  }

  /** Returns the scores by label. */
  public Map<String, Score> scores() {
    return scores;
  }

  /**
   * Returns one score. On a text in a language that the detector does not support, the only score
   * is an abstention under {@code language}, and it is given for any label.
   *
   * @throws IllegalArgumentException if there is no such label
   */
  public Score score(String label) {
    Score score =
        scores.get(
            abstained() && scores.containsKey(LANGUAGE) && !scores.containsKey(label)
                ? LANGUAGE
                : label);
    if (score == null) {
      throw new IllegalArgumentException("No label '" + label + "' among " + scores.keySet());
    }
    return score;
  }

  /** Returns whether every score is an abstention. */
  public boolean abstained() {
    return scores.values().stream().allMatch(Score.Abstention.class::isInstance);
  }

  /** Returns the evidence, strongest first. */
  public List<Evidence> evidence() {
    return evidence;
  }

  /** Returns what the user should know. */
  public List<String> warnings() {
    return warnings;
  }

  /** Returns the detector's own report, if it gave one of this type. */
  public <T> Optional<T> details(Class<T> type) {
    return Optional.ofNullable(details).filter(type::isInstance).map(type::cast);
  }
}
