package dev.ductus.spi;

import dev.ductus.Encoder;

/**
 * The service that adds an {@link Encoder}.
 *
 * <pre>{@code
 * public Encoder create(Options options, Context context) {
 *   return document -> Embedding.of(counts(document), words(document));
 * }
 * }</pre>
 *
 * <p>{@link Provider} gives the contract.
 */
public interface EncoderProvider extends Provider<Encoder> {}
