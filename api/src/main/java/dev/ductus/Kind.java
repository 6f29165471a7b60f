package dev.ductus;

import dev.ductus.spi.AnalyzerProvider;
import dev.ductus.spi.DetectorProvider;
import dev.ductus.spi.EncoderProvider;
import dev.ductus.spi.MetricProvider;
import dev.ductus.spi.ProfilerProvider;
import dev.ductus.spi.Provider;
import dev.ductus.spi.TransformerProvider;
import java.util.Locale;

/**
 * The kinds of operator. Each has its own ids.
 *
 * <pre>{@code
 * kit.descriptors(Kind.DETECTOR).forEach(found -> System.out.println(found.id()));
 * }</pre>
 */
public enum Kind {
  /** A {@link Transformer}. */
  TRANSFORMER(TransformerProvider.class),
  /** A {@link Detector}. */
  DETECTOR(DetectorProvider.class),
  /** A {@link Metric}. */
  METRIC(MetricProvider.class),
  /** An {@link Encoder}. */
  ENCODER(EncoderProvider.class),
  /** A {@link Profiler}. */
  PROFILER(ProfilerProvider.class),
  /** An {@link Analyzer}. */
  ANALYZER(AnalyzerProvider.class);

  private final Class<? extends Provider<?>> service;

  Kind(Class<? extends Provider<?>> service) {
    this.service = service;
  }

  Class<? extends Provider<?>> service() {
    return service;
  }

  /** Returns the name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
