package dev.ductus;

import java.util.List;

/**
 * Turns a text into a vector. Long input is windowed and pooled, never cut.
 *
 * <pre>{@code
 * Encoder encoder = kit.encoder("style");
 * float[] vector = encoder.encode(Document.of(text)).vector();
 * }</pre>
 *
 * <p>An empty batch gives an empty list. Thread-safe, as every {@link Operator} is.
 */
@FunctionalInterface
public interface Encoder extends Operator {
  /** Returns the document's vector. Even an empty document has one, with no evidence behind it. */
  Embedding encode(Document document);

  /** Returns a vector for each document, in order. */
  default List<Embedding> encodeAll(List<Document> documents) {
    return documents.stream().map(this::encode).toList();
  }

  /** Returns one vector for all the documents together, of which there must be at least one. */
  default Embedding encodePooled(List<Document> documents) {
    return Embedding.pool(encodeAll(documents));
  }
}
