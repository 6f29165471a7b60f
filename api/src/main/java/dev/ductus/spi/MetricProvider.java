package dev.ductus.spi;

import dev.ductus.Metric;

/** The service that adds a {@link Metric}. */
public interface MetricProvider extends Provider<Metric> {}
