package dev.ductus.spi;

import dev.ductus.Detector;

/** The service that adds a {@link Detector}. */
public interface DetectorProvider extends Provider<Detector> {}
