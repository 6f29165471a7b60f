package dev.ductus.metrics.style;

import com.google.common.base.Suppliers;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Score;
import dev.ductus.models.BatchMetric;
import dev.ductus.models.NeuralAttempt;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The cosine of two texts' style vectors. */
final class StyleSimilarity implements BatchMetric {
  static final String AUTO = "auto";

  private final Context context;

  /** Chosen once, since the scores of two encoders are not on one scale. */
  private final Supplier<Encoder> encoder;

  StyleSimilarity(String id, Context context) {
    this.context = context;
    this.encoder =
        id.equals(AUTO)
            ? Suppliers.memoize(this::choose)
            : Suppliers.ofInstance(context.encoder(id));
  }

  private Encoder choose() {
    return NeuralAttempt.of(
            context.settings(),
            "style-similarity",
            "style-similarity falls back on the encoder 'habits'",
            () -> loaded("style"),
            () -> loaded("habits"))
        .logged();
  }

  private Encoder loaded(String id) {
    Encoder chosen = context.encoder(id);
    chosen.preload();
    return chosen;
  }

  @Override
  public List<Score> scoreAll(List<Document> before, List<Document> after) {
    // A search compares one source with many rewrites.
    List<String> texts =
        Stream.concat(before.stream(), after.stream()).map(Document::text).distinct().toList();
    List<Embedding> embeddings = encoder.get().encodeAll(texts.stream().map(Document::of).toList());
    Map<String, Embedding> byText = new HashMap<>();
    for (int i = 0; i < texts.size(); i++) {
      byText.put(texts.get(i), embeddings.get(i));
    }
    List<Score> scores = new ArrayList<>();
    for (int i = 0; i < before.size(); i++) {
      Embedding first = Objects.requireNonNull(byText.get(before.get(i).text()));
      Embedding second = Objects.requireNonNull(byText.get(after.get(i).text()));
      if (first.evidence() == 0 || second.evidence() == 0) {
        scores.add(Score.abstain("A text is empty"));
      } else if (!context.analyzer().understands(before.get(i))
          || !context.analyzer().understands(after.get(i))) {
        scores.add(Score.abstain("A text is not in English"));
      } else {
        scores.add(Score.of(first.cosine(second)));
      }
    }
    return List.copyOf(scores);
  }
}
