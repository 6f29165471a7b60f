package dev.ductus.spi;

import dev.ductus.Analyzer;

/** The service that adds an {@link Analyzer}. */
public interface AnalyzerProvider extends Provider<Analyzer> {}
