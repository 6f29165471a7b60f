package dev.ductus.metrics.en.meaning;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Metric;
import dev.ductus.Options;
import dev.ductus.spi.Context;
import dev.ductus.spi.MetricProvider;

/** Provides {@code meaning}. */
@AutoService(MetricProvider.class)
public final class MeaningProvider implements MetricProvider {
  @Override
  public Descriptor describe() {
    return Descriptor.of("meaning", "Whether a close rewrite keeps roles, negation and quantity.")
        .withScale("0 to 1, where 0.5 or more is the same meaning; a free paraphrase scores low");
  }

  @Override
  public Metric create(Options options, Context context) {
    return new MeaningMetric(context);
  }
}
