package dev.ductus.evaluation.encoder;

import com.google.common.collect.Lists;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Progress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Encodes each distinct text once, in batches. */
final class EmbeddingCache {
  private static final int TEXTS_AT_ONCE = 256;

  private final Encoder encoder;
  private final Progress progress;
  private final Map<String, Embedding> byText = new HashMap<>();

  EmbeddingCache(Encoder encoder, Progress progress) {
    this.progress = progress;
    this.encoder = encoder;
  }

  void add(Stream<String> texts) {
    List<String> fresh = texts.distinct().filter(text -> !byText.containsKey(text)).toList();
    int done = 0;
    for (List<String> batch : Lists.partition(fresh, TEXTS_AT_ONCE)) {
      List<Embedding> embeddings = encoder.encodeAll(batch.stream().map(Document::of).toList());
      for (int i = 0; i < batch.size(); i++) {
        byText.put(batch.get(i), embeddings.get(i));
      }
      done += batch.size();
      progress.update("Encoding", done, fresh.size());
    }
  }

  Embedding get(String text) {
    return Objects.requireNonNull(byText.get(text));
  }

  double cosine(String first, String second) {
    return get(first).cosine(get(second));
  }
}
