package dev.ductus;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Creates installed operators by id. Creation is cheap, since models load on first use. An unknown
 * id or option, or a bad value, is a {@link BadInputException} that lists the valid ones.
 *
 * <pre>{@code
 * Transformer expand = kit.transformer("contractions", Options.of("direction", "expand"));
 * }</pre>
 *
 * <p>Only Ductus implements it, and a release may add methods.
 *
 * <p>Every method may be called from any thread.
 */
public interface Operators {
  /** Returns the installed operators of one kind, sorted by id. */
  List<Descriptor> descriptors(Kind kind);

  /** Returns those of some options that an operator has, for a caller that takes any by id. */
  default Options offered(Kind kind, String id, Options wanted) {
    Map<String, String> values = new HashMap<>(wanted.values());
    values
        .keySet()
        .retainAll(
            descriptors(kind).stream()
                .filter(descriptor -> descriptor.id().equals(id))
                .flatMap(descriptor -> descriptor.options().stream())
                .map(Option::name)
                .toList());
    return new Options(values);
  }

  /** Returns a transformer. */
  Transformer transformer(String id, Options options);

  /** Returns a transformer with its default options. */
  default Transformer transformer(String id) {
    return transformer(id, Options.NONE);
  }

  /** Returns a detector. */
  Detector detector(String id, Options options);

  /** Returns a detector with its default options. */
  default Detector detector(String id) {
    return detector(id, Options.NONE);
  }

  /** Returns a metric. */
  Metric metric(String id, Options options);

  /** Returns a metric with its default options. */
  default Metric metric(String id) {
    return metric(id, Options.NONE);
  }

  /** Returns an encoder. */
  Encoder encoder(String id, Options options);

  /** Returns an encoder with its default options. */
  default Encoder encoder(String id) {
    return encoder(id, Options.NONE);
  }

  /** Returns a profiler. */
  Profiler profiler(String id, Options options);

  /** Returns a profiler with its default options. */
  default Profiler profiler(String id) {
    return profiler(id, Options.NONE);
  }

  /** Returns the analyzer {@code english}, which all operators share. */
  Analyzer analyzer();

  /**
   * Returns the analyzer of a language, which all operators share. The region does not matter.
   *
   * @throws UnavailableException if none is installed
   */
  default Analyzer analyzer(Locale language) {
    if (!language.getLanguage().equals(Locale.ENGLISH.getLanguage())) {
      throw new UnavailableException("No analyzer for " + LanguageGate.name(language));
    }
    return analyzer();
  }

  /** Returns the host's settings. */
  Settings settings();

  /**
   * For plug-ins: see {@link dev.ductus.spi.Context#shared}.
   *
   * @hidden
   */
  @SuppressWarnings("InvalidBlockTag") // Javadoc allows @hidden on a method.
  <T> T shared(Class<T> type, String key, Supplier<? extends T> loader);
}
