package dev.ductus.metrics.fluency;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Metric;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.spi.Context;
import dev.ductus.spi.MetricProvider;

/** Provides {@code fluency}. */
@AutoService(MetricProvider.class)
public final class FluencyProvider implements MetricProvider {
  private static final Option<String> MODEL =
      Option.text(
          "model",
          "FacebookAI/roberta-base",
          "A masked language model; the classic path uses word pairs instead.");

  @Override
  public Descriptor describe() {
    return Descriptor.of("fluency", "How much likelier a language model finds the rewrite.")
        .withOptions(MODEL)
        .withScale("nats a word; 0 is as fluent as the source, and below -0.5 is suspect");
  }

  @Override
  public Metric create(Options options, Context context) {
    return new FluencyMetric(context, options.get(MODEL));
  }
}
