package dev.ductus;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A transformer's answer for one document: its edits, and whatever it could not do. */
public final class Proposal {
  private final List<Edit> edits;
  private final List<Span> untreated;
  private final List<String> warnings;
  private final List<Fallback> fallbacks;
  private final Map<String, Score> scores;
  private final @Nullable String refusal;

  private Proposal(
      List<Edit> edits,
      List<Span> untreated,
      List<String> warnings,
      List<Fallback> fallbacks,
      Map<String, Score> scores,
      @Nullable String refusal) {
    this.edits = List.copyOf(edits);
    this.untreated = List.copyOf(untreated);
    this.warnings = List.copyOf(warnings);
    this.fallbacks = List.copyOf(fallbacks);
    this.scores = Collections.unmodifiableMap(new LinkedHashMap<>(scores));
    this.refusal = refusal;
  }

  /** Returns a proposal of these edits. No edits means that the text is fine as it is. */
  public static Proposal of(List<Edit> edits) {
    return new Proposal(edits, List.of(), List.of(), List.of(), Map.of(), null);
  }

  /** Returns a refusal to treat the document. The reason must not quote the user's text. */
  public static Proposal refuse(String reason) {
    return new Proposal(List.of(), List.of(), List.of(), List.of(), Map.of(), reason);
  }

  /** Returns this proposal with other edits. Its scores stay, though they may no longer hold. */
  public Proposal withEdits(List<Edit> others) {
    return new Proposal(others, untreated, warnings, fallbacks, scores, refusal);
  }

  /** Returns this proposal with the spans that needed treatment and did not get it. */
  public Proposal withUntreated(List<Span> spans) {
    return new Proposal(edits, spans, warnings, fallbacks, scores, refusal);
  }

  /** Returns this proposal with one more warning, which must not quote the user's text. */
  public Proposal withWarning(String warning) {
    List<String> all = new ArrayList<>(warnings);
    all.add(warning);
    return new Proposal(edits, untreated, all, fallbacks, scores, refusal);
  }

  /** Returns this proposal with the record of a fallback, and its warning. */
  public Proposal withFallback(Fallback fallback) {
    List<Fallback> all = new ArrayList<>(fallbacks);
    all.add(fallback);
    return new Proposal(edits, untreated, warnings, all, scores, refusal)
        .withWarning(fallback.warning());
  }

  /** Returns this proposal with a labelled score, which assumes that every edit is applied. */
  public Proposal withScore(String label, Score score) {
    Map<String, Score> all = new LinkedHashMap<>(scores);
    all.put(label, score);
    return new Proposal(edits, untreated, warnings, fallbacks, all, refusal);
  }

  /** Returns the edits. */
  public List<Edit> edits() {
    return edits;
  }

  /** Returns the spans that needed treatment and did not get it. */
  public List<Span> untreated() {
    return untreated;
  }

  /** Returns what the user should know. */
  public List<String> warnings() {
    return warnings;
  }

  /** Returns where the transformer did without a model. */
  public List<Fallback> fallbacks() {
    return fallbacks;
  }

  /** Returns the scores by label. */
  public Map<String, Score> scores() {
    return scores;
  }

  /** Returns why the document was refused, if it was. */
  public Optional<String> refusal() {
    return Optional.ofNullable(refusal);
  }
}
