package dev.ductus.transformers.vectors;

import dev.ductus.Embedding;
import dev.ductus.language.en.WordNet;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.SentenceEncoder;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Collocations;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** MiniLM's vectors for WordNet's lemmas. Those in common use are computed at once, in a batch. */
final class LemmaVectors implements WordVectors {
  private static final String MODEL = "sentence-transformers/all-MiniLM-L6-v2";
  private static final int RAREST = 10;

  private final SentenceEncoder encoder;
  private final Map<String, float[]> common = new HashMap<>();

  private LemmaVectors(SentenceEncoder encoder, WordNet wordNet, Collocations collocations) {
    this.encoder = encoder;
    List<String> lemmas =
        WordNet.CLASSES.stream()
            .flatMap(pos -> wordNet.lemmas(pos).stream())
            .distinct()
            .filter(lemma -> collocations.count(lemma) >= RAREST)
            .toList();
    List<Embedding> embeddings = encoder.encode(lemmas);
    for (int i = 0; i < lemmas.size(); i++) {
      common.put(lemmas.get(i), embeddings.get(i).vector());
    }
  }

  static WordVectors load(Context context) {
    SentenceEncoder encoder = Model.load(context, MODEL).encoder(Precision.INT8);
    return context.shared(
        LemmaVectors.class,
        MODEL,
        () -> new LemmaVectors(encoder, WordNet.of(context), Collocations.of(context)));
  }

  @Override
  public Optional<float[]> of(String word) {
    return Optional.ofNullable(common.get(word))
        .or(() -> Optional.of(encoder.encode(List.of(word)).get(0).vector()));
  }
}
