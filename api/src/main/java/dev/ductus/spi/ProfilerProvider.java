package dev.ductus.spi;

import dev.ductus.Profiler;

/**
 * The service that adds a {@link Profiler}.
 *
 * <pre>{@code
 * public Profiler create(Options options, Context context) {
 *   return texts -> Profile.of(Map.of("emoji", new Profile.Section(1, Map.of(), count(texts))));
 * }
 * }</pre>
 *
 * <p>{@link Provider} gives the contract.
 */
public interface ProfilerProvider extends Provider<Profiler> {}
