package dev.ductus.models;

import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import java.util.List;

/** An encoder that works on batches, and loads its models even for an empty one. */
public interface BatchEncoder extends Encoder {
  @Override
  List<Embedding> encodeAll(List<Document> documents);

  @Override
  default Embedding encode(Document document) {
    return encodeAll(List.of(document)).get(0);
  }

  @Override
  default void preload() {
    encodeAll(List.of());
  }
}
