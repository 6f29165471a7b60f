package dev.ductus.spi;

import dev.ductus.Analyzer;

/**
 * The service that adds an {@link Analyzer}. A toolkit uses only the one with the id {@code
 * english}, which {@code ductus-language} provides.
 */
public interface AnalyzerProvider extends Provider<Analyzer> {}
