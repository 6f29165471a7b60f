package dev.ductus;

import java.util.List;
import java.util.Optional;

/**
 * Proposes edits to a document. A {@link Pipeline} checks and applies them.
 *
 * <pre>{@code
 * Transformer mask = kit.transformer("mask").fit(author);
 * String masked = Pipeline.of(mask).apply(Document.of(letter)).text();
 * }</pre>
 *
 * <p>An empty document is no error. Thread-safe, as every {@link Operator} is. Fitting returns a
 * new transformer, and leaves this one as it was.
 */
@FunctionalInterface
public interface Transformer extends Operator {
  /** Returns edits that can be applied together. */
  Proposal propose(Document document);

  /** Returns a proposal for each document, in order. */
  default List<Proposal> proposeAll(List<Document> documents) {
    return documents.stream().map(this::propose).toList();
  }

  /**
   * Returns every edit that this transformer knows for the document, for a caller that chooses
   * among them. Each is right alone, and they may conflict.
   */
  default List<Edit> alternatives(Document document) {
    return propose(document).edits();
  }

  /**
   * Returns whether this transformer may propose {@linkplain Edit#redaction redactions}. If so, a
   * pipeline asks it for them even after an earlier step has refused the document.
   */
  default boolean redacts() {
    return false;
  }

  /**
   * Returns what is wrong with a text that this transformer has left untreated, if releasing such a
   * text could harm someone. It becomes the {@linkplain Result#hazard result's hazard}.
   */
  default Optional<String> hazard() {
    return redacts() ? Optional.of("a redaction could not be completed") : Optional.empty();
  }

  /** Returns a transformer that takes the writer's habits into account, if this one can. */
  default Transformer fit(Author author) {
    return this;
  }
}
