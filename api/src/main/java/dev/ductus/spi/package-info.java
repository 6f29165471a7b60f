/**
 * How a jar adds operators.
 *
 * <p>Implement the provider of the operator's kind, give it a public constructor without arguments,
 * and name it in {@code META-INF/services}, as in {@code
 * META-INF/services/dev.ductus.spi.TransformerProvider}. Keep the provider cheap to load: heavy
 * things belong in {@link dev.ductus.spi.Context#shared}, on first use.
 */
@NullMarked
package dev.ductus.spi;

import org.jspecify.annotations.NullMarked;
