package dev.ductus.models;

import dev.ductus.Span;
import java.util.List;

/** Labels each word of a text, as a recogniser of names does. */
public interface TokenClassifier {
  /**
   * A word, as the model's tokenizer splits them, with the likeliest label of its first token.
   *
   * @param span where it is in the text
   * @param label the label, such as {@code B-PER}
   * @param probability the label's probability
   */
  record Tag(Span span, String label, double probability) {}

  /** Returns each text's words in order. A long text's windows overlap, so all have context. */
  List<List<Tag>> tag(List<String> texts);
}
