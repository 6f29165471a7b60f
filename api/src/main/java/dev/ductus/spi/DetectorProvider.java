package dev.ductus.spi;

import dev.ductus.Detector;

/**
 * The service that adds a {@link Detector}.
 *
 * <pre>{@code
 * public Detector create(Options options, Context context) {
 *   return document -> Detection.of("length", Score.of(document.text().length()));
 * }
 * }</pre>
 *
 * <p>{@link Provider} gives the contract.
 */
public interface DetectorProvider extends Provider<Detector> {}
