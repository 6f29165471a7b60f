package dev.ductus.language.en;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableBiMap;
import dev.ductus.language.BundledResource;
import java.util.List;
import java.util.Optional;

/**
 * The American and British spellings that stylometry counts. Shipped weights and stored profiles
 * rest on exactly these pairs, so a word to be respelt belongs in {@link SpellingConverter}.
 */
public final class RegionalSpelling {
  private static final ImmutableBiMap<String, String> TO_BRITISH = load();

  private RegionalSpelling() {}

  /** Returns the British spelling of a lower-case word that is spelt the American way. */
  public static Optional<String> toBritish(String word) {
    return Optional.ofNullable(TO_BRITISH.get(word));
  }

  /** Returns the American spelling of a lower-case word that is spelt the British way. */
  public static Optional<String> toAmerican(String word) {
    return Optional.ofNullable(TO_BRITISH.inverse().get(word));
  }

  private static ImmutableBiMap<String, String> load() {
    ImmutableBiMap.Builder<String, String> pairs = ImmutableBiMap.builder();
    List<String> endings = List.of();
    for (String line : BundledResource.lines(RegionalSpelling.class, "spelling.txt")) {
      List<String> fields = Splitter.on(' ').splitToList(line);
      if (fields.get(0).equals(">")) {
        endings = fields.subList(1, fields.size());
        continue;
      }
      for (String stem : fields) {
        for (String ending : endings) {
          int slash = ending.indexOf('/');
          pairs.put(stem + ending.substring(0, slash), stem + ending.substring(slash + 1));
        }
      }
    }
    return pairs.buildOrThrow();
  }
}
