package dev.ductus;

import java.util.List;

/**
 * Something in a document that moved a score.
 *
 * <pre>{@code
 * for (Evidence item : detection.evidence()) {
 *   item.spans().forEach(span -> highlight(span, item.weight()));
 * }
 * }</pre>
 *
 * <p>Immutable and thread-safe.
 *
 * @param label the score that it bears on
 * @param description what it is, for a person; it may quote the text, so keep it out of logs
 * @param weight how far it moved the score, negative if downwards
 * @param spans where it shows; empty for an absence or a property of the whole text
 */
public record Evidence(String label, String description, double weight, List<Span> spans) {
  /** Copies the spans. */
  public Evidence {
    spans = List.copyOf(spans);
  }

  @Override
  public String toString() {
    return "Evidence[" + label + ", " + weight + ", " + spans + "]";
  }
}
