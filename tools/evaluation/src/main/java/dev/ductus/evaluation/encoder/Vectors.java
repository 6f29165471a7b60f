package dev.ductus.evaluation.encoder;

import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Encodes each distinct text once, in batches. */
final class Vectors {
  private final Encoder encoder;
  private final Map<String, Embedding> byText = new HashMap<>();

  Vectors(Encoder encoder) {
    this.encoder = encoder;
  }

  void add(Stream<String> texts) {
    List<String> fresh = texts.distinct().filter(text -> !byText.containsKey(text)).toList();
    List<Embedding> embeddings = encoder.encodeAll(fresh.stream().map(Document::of).toList());
    for (int i = 0; i < fresh.size(); i++) {
      byText.put(fresh.get(i), embeddings.get(i));
    }
  }

  Embedding get(String text) {
    return Objects.requireNonNull(byText.get(text));
  }

  double cosine(String first, String second) {
    return get(first).cosine(get(second));
  }
}
