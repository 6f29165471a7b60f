package dev.ductus.metrics.style;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Metric;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.spi.Context;
import dev.ductus.spi.MetricProvider;

/** Provides the metric {@code style-similarity}. */
@AutoService(MetricProvider.class)
public final class StyleSimilarityProvider implements MetricProvider {
  private static final Option<String> ENCODER =
      Option.text(
              "encoder",
              StyleSimilarity.AUTO,
              "An encoder's id; 'auto' is 'style', or 'habits' on the classic path.")
          .literal();

  @Override
  public Descriptor describe() {
    return Descriptor.of("style-similarity", "Compares how two texts are written.")
        .withOptions(ENCODER)
        .withScale("A cosine from -1 to 1; higher is more alike. It is not a probability.");
  }

  @Override
  public Metric create(Options options, Context context) {
    return new StyleSimilarity(options.get(ENCODER), context);
  }
}
