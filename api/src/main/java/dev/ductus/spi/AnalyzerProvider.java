package dev.ductus.spi;

import dev.ductus.Analyzer;

/**
 * The service that adds an {@link Analyzer}. Its descriptor {@linkplain
 * dev.ductus.Descriptor#forLanguages declares} its language, by which {@link
 * dev.ductus.Operators#analyzer(java.util.Locale)} finds it. English is served by the one with the
 * id {@code english}, which {@code ductus-language} provides.
 *
 * <pre>{@code
 * public Descriptor describe() {
 *   return Descriptor.of("french", "Finds French sentences.").forLanguages(Locale.FRENCH);
 * }
 * }</pre>
 *
 * <p>{@link Provider} gives the contract.
 */
public interface AnalyzerProvider extends Provider<Analyzer> {}
