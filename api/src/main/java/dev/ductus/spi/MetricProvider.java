package dev.ductus.spi;

import dev.ductus.Metric;

/**
 * The service that adds a {@link Metric}.
 *
 * <pre>{@code
 * public Metric create(Options options, Context context) {
 *   return (before, after) -> Score.of(after.text().length() - before.text().length());
 * }
 * }</pre>
 *
 * <p>{@link Provider} gives the contract.
 */
public interface MetricProvider extends Provider<Metric> {}
