package dev.ductus;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a pipeline made of one document. Check its {@link #status} before trusting its text. */
public final class Result {
  /** How far the job was done. */
  public enum Status {
    /** The text was rewritten, and nothing was left untreated. */
    CHANGED,
    /** The text needed no edit. */
    ALREADY_FINE,
    /** Some spans needed treatment and did not get it, or a guard vetoed it. */
    PARTIAL,
    /** A step declined the document, which comes back with no edit but redactions. */
    REFUSED
  }

  /**
   * The fate of one proposed edit.
   *
   * @param step the index of the step that proposed it
   * @param edit the edit, with offsets into the text that the step saw
   * @param veto why it was dropped; empty if it was applied
   */
  public record Decision(int step, Edit edit, Optional<String> veto) {}

  private final Document output;
  private final @Nullable String refusal;
  private final @Nullable String hazard;
  private final List<Decision> decisions;
  private final List<Span> untreated;
  private final List<String> warnings;
  private final List<Fallback> fallbacks;
  private final Map<String, Score> scores;
  private final List<Provenance> provenance;

  Result(
      Document output,
      @Nullable String refusal,
      @Nullable String hazard,
      List<Decision> decisions,
      List<Span> untreated,
      List<String> warnings,
      List<Fallback> fallbacks,
      Map<String, Score> scores,
      List<Provenance> provenance) {
    this.output = output;
    this.refusal = refusal;
    this.hazard = hazard;
    this.decisions = List.copyOf(decisions);
    this.untreated = untreated;
    this.warnings = warnings;
    this.fallbacks = fallbacks;
    this.scores = Collections.unmodifiableMap(new LinkedHashMap<>(scores));
    this.provenance = provenance;
  }

  /** Returns the rewritten text. */
  public String text() {
    return output.text();
  }

  /** Returns the rewritten document, whose source and changes refer to the pipeline's input. */
  public Document output() {
    return output;
  }

  /** Returns how far the job was done. */
  public Status status() {
    if (refusal != null) {
      return Status.REFUSED;
    }
    if (!untreated.isEmpty()) {
      return Status.PARTIAL;
    }
    return output.text().equals(output.source()) ? Status.ALREADY_FINE : Status.CHANGED;
  }

  /** Returns why the document was refused, if it was. */
  public Optional<String> refusal() {
    return Optional.ofNullable(refusal);
  }

  /**
   * Returns why the text must not be released, if so: a step that protects someone, as masking,
   * redaction and {@code civil} do, left something untreated or was undone by a refusal.
   */
  public Optional<String> hazard() {
    return Optional.ofNullable(hazard);
  }

  /** Returns the fate of every proposed edit, step by step. */
  public List<Decision> decisions() {
    return decisions;
  }

  /** Returns the spans of the input that needed treatment and did not get it, in order. */
  public List<Span> untreated() {
    return untreated;
  }

  /** Returns what the user should know. */
  public List<String> warnings() {
    return warnings;
  }

  /** Returns where a step did without a model. Each also has a warning. */
  public List<Fallback> fallbacks() {
    return fallbacks;
  }

  /** Returns the scores that the steps reported. A step that lost an edit has abstentions. */
  public Map<String, Score> scores() {
    return scores;
  }

  /** Returns the provenance of each step, then of each guard's metric. */
  public List<Provenance> provenance() {
    return provenance;
  }

  @Override
  public String toString() {
    return "Result[" + status() + ", " + output.changes().size() + " changes]";
  }
}
