package dev.ductus;

import java.util.List;

/**
 * A sentence of a document.
 *
 * <pre>{@code
 * long words = sentence.tokens().stream().filter(Token::isWord).count();
 * }</pre>
 *
 * <p>It may hold no word, as a row of stars does. Immutable and thread-safe.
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
