package dev.ductus.spi;

import dev.ductus.Transformer;

/** The service that adds a {@link Transformer}. */
public interface TransformerProvider extends Provider<Transformer> {}
