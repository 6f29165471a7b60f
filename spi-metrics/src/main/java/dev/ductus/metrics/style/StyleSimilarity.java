package dev.ductus.metrics.style;

import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Metric;
import dev.ductus.Score;
import dev.ductus.UnavailableException;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** The cosine of two texts' style vectors. */
final class StyleSimilarity implements Metric {
  static final String AUTO = "auto";

  private final Context context;
  private Encoder encoder;
  private boolean mayFallBack;

  StyleSimilarity(String id, Context context) {
    boolean auto = id.equals(AUTO);
    boolean classic = context.settings().classic();
    this.context = context;
    this.encoder = context.encoder(!auto ? id : classic ? "habits" : "style");
    this.mayFallBack = auto && !classic && context.settings().fallback();
  }

  /** Chooses once, since the scores of two encoders are not on one scale. */
  private synchronized Encoder encoder() {
    if (mayFallBack) {
      try {
        encoder.preload();
      } catch (UnavailableException e) {
        LoggerFactory.getLogger(StyleSimilarity.class)
            .warn("style-similarity falls back on the encoder 'habits': {}", e.getMessage());
        encoder = context.encoder("habits");
      }
      mayFallBack = false;
    }
    return encoder;
  }

  @Override
  public void preload() {
    encoder().preload();
  }

  @Override
  public Score score(Document before, Document after) {
    return scoreAll(List.of(before), List.of(after)).get(0);
  }

  @Override
  public List<Score> scoreAll(List<Document> before, List<Document> after) {
    // A search compares one source with many rewrites.
    List<String> texts =
        Stream.concat(before.stream(), after.stream()).map(Document::text).distinct().toList();
    List<Embedding> embeddings = encoder().encodeAll(texts.stream().map(Document::of).toList());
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
