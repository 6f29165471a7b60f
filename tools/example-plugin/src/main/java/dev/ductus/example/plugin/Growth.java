package dev.ductus.example.plugin;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Metric;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.spi.Context;
import dev.ductus.spi.MetricProvider;

/** The metric {@code growth}, with which a guard can keep a rewrite from padding a sentence. */
@AutoService(MetricProvider.class)
public final class Growth implements MetricProvider {
  /** Called by the service loader. */
  public Growth() {}

  @Override
  public Descriptor describe() {
    return Descriptor.of("growth", "Compares a rewrite's length with its source's.")
        .withScale("a ratio of characters, where 1 is the same length");
  }

  @Override
  public Metric create(Options options, Context context) {
    return (before, after) ->
        before.text().isEmpty()
            ? Score.abstain("the source is empty")
            : Score.of((double) after.text().length() / before.text().length());
  }
}
