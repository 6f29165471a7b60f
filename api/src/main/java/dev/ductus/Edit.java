package dev.ductus;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Replacements that stand or fall together, such as a new noun and the article that agrees with it.
 *
 * <pre>{@code
 * Edit edit = Edit.of(new Span(2, 5), "large", reason);
 * Document.of("A big city").apply(List.of(edit)).text(); // "A large city"
 * }</pre>
 *
 * <p>An edit with no parts is refused. Immutable and thread-safe.
 *
 * @param parts at least one replacement; they are kept in text order and may not overlap
 * @param reason why the edit is proposed
 * @param confidence how sure its transformer is that it reads well and keeps the sense, above 0 and
 *     at most 1. It ranks edits, and is not a calibrated probability.
 * @param redacts whether it is a {@linkplain #redaction redaction}
 */
public record Edit(List<Replacement> parts, Reason reason, double confidence, boolean redacts) {
  /** Sorts the parts, and refuses none or overlapping ones. */
  public Edit {
    List<Replacement> sorted = new ArrayList<>(parts);
    sorted.sort(Comparator.comparing(Replacement::span));
    if (sorted.isEmpty()) {
      throw new IllegalArgumentException("An edit needs at least one replacement");
    }
    for (int i = 1; i < sorted.size(); i++) {
      if (sorted.get(i - 1).span().overlaps(sorted.get(i).span())) {
        throw new IllegalArgumentException("The parts of an edit overlap: " + sorted);
      }
    }
    if (!(confidence > 0 && confidence <= 1)) {
      throw new IllegalArgumentException("A confidence is above 0 and at most 1: " + confidence);
    }
    parts = List.copyOf(sorted);
  }

  /** Creates an ordinary edit. */
  public Edit(List<Replacement> parts, Reason reason, double confidence) {
    this(parts, reason, confidence, false);
  }

  /** Creates an edit with full confidence. */
  public Edit(List<Replacement> parts, Reason reason) {
    this(parts, reason, 1);
  }

  /** Returns this edit with another confidence. */
  public Edit withConfidence(double confidence) {
    return new Edit(parts, reason, confidence, redacts);
  }

  /** Returns an edit of one replacement. */
  public static Edit of(Span span, String text, Reason reason) {
    return new Edit(List.of(new Replacement(span, text)), reason);
  }

  /**
   * Returns an edit that blanks out something that must not be released. It outranks locks and
   * guards, yields only to a {@linkplain Document#protect protected} phrase and to a reviewer, and
   * stands even if another step refuses the document.
   */
  public static Edit redaction(Span span, String placeholder, Reason reason) {
    return new Edit(List.of(new Replacement(span, placeholder)), reason, 1, true);
  }

  /** Returns the span from the start of the first part to the end of the last. */
  public Span extent() {
    return parts.get(0).span().union(parts.get(parts.size() - 1).span());
  }

  /**
   * Returns those of {@code candidates} that can be applied together, in text order. Where two
   * conflict, the one that comes first in {@code candidates} wins.
   */
  public static List<Edit> compatible(List<Edit> candidates) {
    ClaimedSpans claims = new ClaimedSpans();
    List<Edit> kept = new ArrayList<>();
    for (Edit edit : candidates) {
      if (claims.claim(edit)) {
        kept.add(edit);
      }
    }
    kept.sort(Comparator.comparing(Edit::extent));
    return List.copyOf(kept);
  }
}
