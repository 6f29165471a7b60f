package dev.ductus.spi;

import dev.ductus.Profiler;

/** The service that adds a {@link Profiler}. */
public interface ProfilerProvider extends Provider<Profiler> {}
