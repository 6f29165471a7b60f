package dev.ductus;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writers by name.
 *
 * <pre>{@code
 * Detector verifier = kit.detector("authorship").fit(Corpus.of("suspect", author));
 * }</pre>
 *
 * <p>It may be empty, though an operator that needs known texts cannot work from that. Immutable
 * and thread-safe.
 *
 * @param authors the writers, sorted by name
 */
public record Corpus(Map<String, Author> authors) {
  /** Copies the map. */
  public Corpus {
    authors = Collections.unmodifiableMap(new TreeMap<>(authors));
  }

  /** Returns a corpus of one writer. */
  public static Corpus of(String name, Author author) {
    return new Corpus(Map.of(name, author));
  }

  @Override
  public String toString() {
    return "Corpus[" + authors.size() + " authors]";
  }
}
