package dev.ductus.spi;

import dev.ductus.Encoder;

/** The service that adds an {@link Encoder}. */
public interface EncoderProvider extends Provider<Encoder> {}
