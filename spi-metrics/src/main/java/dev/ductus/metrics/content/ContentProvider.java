package dev.ductus.metrics.content;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.models.BatchMetric;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.spi.Context;
import dev.ductus.spi.MetricProvider;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Provides the metric {@code content}. */
@AutoService(MetricProvider.class)
public final class ContentProvider implements MetricProvider {
  private static final Option<String> MODEL =
      Option.text(
          "model", "sentence-transformers/all-MiniLM-L6-v2", "A name on the hub, or a folder.");
  private static final Option<Precision> PRECISION = Precision.FULL.asDefault();

  @Override
  public Descriptor describe() {
    return Descriptor.of("content", "The cosine of the two texts' sentence embeddings.")
        .withOptions(MODEL, PRECISION)
        .withScale("-1 to 1, where 1 is the same content; a changed negation or role scores high")
        .needingModel();
  }

  @Override
  public BatchMetric create(Options options, Context context) {
    return (before, after) -> {
      // Both sides go in one batch, where a text that recurs is computed once.
      List<String> texts =
          Stream.concat(before.stream(), after.stream()).map(Document::text).toList();
      List<Embedding> all =
          Model.load(context, options.get(MODEL)).encoder(options.get(PRECISION)).encode(texts);
      return IntStream.range(0, before.size())
          .mapToObj(i -> compare(all.get(i), all.get(before.size() + i)))
          .toList();
    };
  }

  private static Score compare(Embedding before, Embedding after) {
    return before.evidence() == 0 || after.evidence() == 0
        ? Score.abstain("One of the texts is empty")
        : Score.of(before.cosine(after));
  }
}
