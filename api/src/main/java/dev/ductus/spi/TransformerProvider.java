package dev.ductus.spi;

import dev.ductus.Transformer;

/**
 * The service that adds a {@link Transformer}.
 *
 * <pre>{@code
 * public Transformer create(Options options, Context context) {
 *   return document -> Proposal.of(find(document).filter(document::allows).toList());
 * }
 * }</pre>
 *
 * <p>{@link Provider} gives the contract.
 */
public interface TransformerProvider extends Provider<Transformer> {}
