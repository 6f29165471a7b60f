package dev.ductus;

import java.util.List;

/**
 * A sentence of a document.
 *
 * @param span where it stands, without the white space around it
 * @param tokens its tokens, in order
 */
public record Sentence(Span span, List<Token> tokens) {
  /** Copies the tokens. */
  public Sentence {
    tokens = List.copyOf(tokens);
  }
}
