package dev.ductus.metrics.content;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Metric;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.models.Precision;
import dev.ductus.spi.Context;
import dev.ductus.spi.MetricProvider;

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
  public Metric create(Options options, Context context) {
    return new Content(context, options.get(MODEL), options.get(PRECISION));
  }
}
