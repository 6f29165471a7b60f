package dev.ductus.metrics.en.meaning;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Metric;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.models.Precision;
import dev.ductus.models.WeightsFile;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.spi.Context;
import dev.ductus.spi.MetricProvider;
import java.nio.file.Path;
import java.util.Optional;

/** Provides {@code fidelity}. */
@AutoService(MetricProvider.class)
public final class FidelityProvider implements MetricProvider {
  private static final Option<Optional<Path>> MODEL =
      Option.path("model", "A folder from 'train fidelity', in place of the shipped weights.");
  private static final Option<Precision> PRECISION = Precision.INT8.asDefault();

  @Override
  public Descriptor describe() {
    return Descriptor.of("fidelity", "The probability that a rewrite says the same.")
        .withOptions(MODEL, PRECISION)
        .withScale("0 to 1, where 0.5 or more passes; a long text has its worst sentence's")
        .needingModel();
  }

  @Override
  public Metric create(Options options, Context context) {
    WeightsFile weights =
        options
            .get(MODEL)
            .map(folder -> WeightsFile.at(folder.toString(), folder.resolve(Adapter.FILE)))
            .orElseGet(
                () ->
                    WeightsFile.shipped(
                        "fidelity", "weights/fidelity/adapter.safetensors", getClass()));
    return new FidelityMetric(
        context.analyzer(),
        () -> DriftTagger.of(context, weights.adapter(context), options.get(PRECISION)));
  }
}
