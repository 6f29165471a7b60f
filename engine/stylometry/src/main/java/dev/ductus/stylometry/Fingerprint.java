package dev.ductus.stylometry;

import dev.ductus.Analyzer;
import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Profile;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;

/**
 * An author's habits, from their texts and their stored profile. Each trait is counted on demand.
 */
public final class Fingerprint {
  private final Author author;
  private final Analyzer analyzer;
  private final Map<Trait, Map<String, Double>> counted = new ConcurrentHashMap<>();

  private Fingerprint(Author author, Analyzer analyzer) {
    this.author = author;
    this.analyzer = analyzer;
  }

  /** Returns the fingerprint of all that is known of an author. */
  public static Fingerprint of(Author author, Analyzer analyzer) {
    return new Fingerprint(author, analyzer);
  }

  /** Returns the fingerprint of one text. */
  public static Fingerprint of(Document document, Analyzer analyzer) {
    return of(Author.of(document), analyzer);
  }

  /** Returns a trait's counts, which are empty if nothing is known of it. */
  public Map<String, Double> counts(Trait trait) {
    return counted.computeIfAbsent(trait, this::count);
  }

  /** Returns one count. */
  public double count(Trait trait, String key) {
    return counts(trait).getOrDefault(key, 0.0);
  }

  private Map<String, Double> count(Trait trait) {
    Optional<Profile.Section> stored =
        author.profile().section(trait.section()).filter(s -> s.version() == Trait.VERSION);
    List<Document> texts = stored.isPresent() ? author.documents() : author.texts();
    Map<String, Double> counts = trait.count(texts, analyzer);
    stored.ifPresent(s -> s.sums().forEach((key, n) -> counts.merge(key, n, Double::sum)));
    return Collections.unmodifiableMap(counts);
  }

  /** Returns the sum of a trait's counts. */
  public double total(Trait trait) {
    return counts(trait).values().stream().mapToDouble(Double::doubleValue).sum();
  }

  /** Returns how often the author contracts when they can, if they ever had the choice. */
  public OptionalDouble contractionRate() {
    return ratio(count(Trait.CONTRACTIONS, "contracted"), total(Trait.CONTRACTIONS));
  }

  /** Returns the mean words in a sentence, if there is a sentence. */
  public OptionalDouble sentenceLength() {
    return ratio(count(Trait.SENTENCE_LENGTH, "words"), count(Trait.SENTENCE_LENGTH, "sentences"));
  }

  /** Returns every trait as a section, with no samples. */
  public Profile toProfile() {
    Map<String, Profile.Section> sections = new HashMap<>();
    for (Trait trait : Trait.values()) {
      sections.put(trait.section(), new Profile.Section(Trait.VERSION, Map.of(), counts(trait)));
    }
    return Profile.of(sections);
  }

  private static OptionalDouble ratio(double part, double whole) {
    return whole > 0 ? OptionalDouble.of(part / whole) : OptionalDouble.empty();
  }
}
