package dev.ductus;

import java.util.Objects;

/**
 * New text for one span. An empty span inserts, and empty text deletes.
 *
 * <pre>{@code
 * new Replacement(new Span(0, 0), "Dear "); // inserts
 * new Replacement(new Span(0, 5), ""); // deletes
 * }</pre>
 *
 * <p>Immutable and thread-safe.
 *
 * @param span what goes
 * @param text what takes its place
 */
public record Replacement(Span span, String text) {
  /** Refuses nulls. */
  public Replacement {
    Objects.requireNonNull(span, "span");
    Objects.requireNonNull(text, "text");
  }

  @Override
  public String toString() {
    return span + " -> " + text.length() + " chars";
  }
}
