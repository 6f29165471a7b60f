package dev.ductus.detectors.verifiers.features;

import com.carrotsearch.hppc.IntIntHashMap;
import com.google.common.primitives.Ints;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Profile;
import dev.ductus.Profiler;
import dev.ductus.language.LanguageIdentifier;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Stores every family's counts, so that a profile gives the ratio that its texts would. They are of
 * the texts as typed. Beside them stands how far each count moves under plain typography.
 */
public final class FeatureCountProfiler implements Profiler {
  public static final String SECTION = "authorship";
  private static final String WORDS = "words";
  private static final String TOKENS = "tokens";

  /** Starts the name of a count's change under plain typography. */
  private static final String PLAIN = "~";

  /** The words for which those changes were counted. */
  private static final String WORDS_MADE_PLAIN = "plain";

  /** The attribute of a section that is not of English. */
  private static final String LANGUAGE = "language";

  private static final int RADIX = 36;

  /** Leaves room to add counts without overflow. */
  private static final int MOST = Integer.MAX_VALUE / 16;

  private final LanguageIdentifier identifier;

  public FeatureCountProfiler(LanguageIdentifier identifier) {
    this.identifier = identifier;
  }

  @Override
  public Profile profile(List<Document> documents) {
    Tokenization typed =
        new Tokenization(identifier.identify(documents).orElse(Locale.ENGLISH), true);
    if (identifier.only(typed.language(), documents).size() < documents.size()) {
      throw new BadInputException("The texts are in several languages; make a profile for each");
    }
    Map<String, Double> sums = sums(WritingSample.of(documents, typed));
    Map<String, Double> changes =
        sums(WritingSample.of(documents, new Tokenization(typed.language(), false)));
    sums.forEach((name, sum) -> changes.merge(name, -sum, Double::sum));
    changes.values().removeIf(change -> change == 0);
    changes.forEach((name, change) -> sums.put(PLAIN + name, change));
    sums.put(WORDS_MADE_PLAIN, sums.getOrDefault(WORDS, 0.0));
    Map<String, String> attributes =
        typed.isEnglish() ? Map.of() : Map.of(LANGUAGE, typed.language().toLanguageTag());
    return Profile.of(
        Map.of(SECTION, new Profile.Section(FeatureFamily.VERSION, attributes, sums)));
  }

  private static Map<String, Double> sums(WritingSample sample) {
    Map<String, Double> sums = new HashMap<>();
    sums.put(WORDS, (double) sample.words);
    sums.put(TOKENS, (double) sample.tokens);
    for (FeatureFamily family : FeatureFamily.values()) {
      FeatureCounts counts = sample.counts(family);
      for (int i = 0; i < counts.size(); i++) {
        String key = Integer.toUnsignedString(counts.keys[i], RADIX);
        sums.put(initial(family) + key, (double) counts.values[i]);
      }
    }
    return sums;
  }

  static Optional<Locale> languageOf(Profile profile) {
    return profile
        .section(SECTION)
        .map(section -> Locale.forLanguageTag(section.attributes().getOrDefault(LANGUAGE, "en")));
  }

  /** Returns whether some of the counts are only as typed, and no samples make up for that. */
  public static boolean holdsTypography(Profile profile) {
    return profile
        .section(SECTION)
        .filter(s -> lacksPlain(s) && !hasAllTexts(profile, s))
        .isPresent();
  }

  private static boolean lacksPlain(Profile.Section section) {
    return section.sums().getOrDefault(WORDS_MADE_PLAIN, 0.0)
        < section.sums().getOrDefault(WORDS, 0.0);
  }

  private static boolean hasAllTexts(Profile profile, Profile.Section section) {
    Tokenization typed = new Tokenization(Locale.ENGLISH, true);
    return Author.of(profile).texts().stream().mapToInt(typed::words).sum()
        == section.sums().getOrDefault(WORDS, 0.0);
  }

  static Optional<WritingSample> read(Profile profile, Tokenization tokenization) {
    return profile.section(SECTION).map(section -> read(profile, section, tokenization));
  }

  private static WritingSample read(
      Profile profile, Profile.Section section, Tokenization tokenization) {
    if (section.version() != FeatureFamily.VERSION) {
      throw new BadInputException(
          "The profile's section '%s' has version %d, and this Ductus reads version %d; %s"
              .formatted(
                  SECTION, section.version(), FeatureFamily.VERSION, "profile the texts again"));
    }
    if (lacksPlain(section) && hasAllTexts(profile, section)) {
      return sample(sums(WritingSample.of(Author.of(profile).texts(), tokenization)));
    }
    Map<String, Double> sums = new HashMap<>(section.sums());
    section
        .sums()
        .forEach(
            (name, change) -> {
              if (name.startsWith(PLAIN) && !tokenization.typed()) {
                sums.merge(name.substring(PLAIN.length()), change, Double::sum);
              }
            });
    if (lacksPlain(section)) {
      // Texts that were added to an old profile would give their rhythm at too low a rate.
      sums.keySet().removeIf(name -> name.startsWith(initial(FeatureFamily.RHYTHM)));
    }
    return sample(sums);
  }

  private static WritingSample sample(Map<String, Double> sums) {
    int words = Ints.saturatedCast(Math.round(sums.getOrDefault(WORDS, -1.0)));
    int tokens = Ints.saturatedCast(Math.round(sums.getOrDefault(TOKENS, -1.0)));
    if (words < 0 || tokens < words || tokens > MOST) {
      throw damaged();
    }
    Map<FeatureFamily, FeatureCounts> families = new EnumMap<>(FeatureFamily.class);
    for (FeatureFamily family : FeatureFamily.values()) {
      IntIntHashMap counts = new IntIntHashMap();
      sums.forEach(
          (name, sum) -> {
            if (name.startsWith(initial(family))) {
              counts.put(key(name), count(sum));
            }
          });
      families.put(family, FeatureCounts.of(counts));
    }
    return WritingSample.stored(
        words, tokens, family -> families.getOrDefault(family, FeatureCounts.EMPTY));
  }

  private static int key(String name) {
    try {
      return Integer.parseUnsignedInt(name.substring(1), RADIX);
    } catch (NumberFormatException e) {
      throw damaged();
    }
  }

  private static int count(double sum) {
    if (sum < 0 || sum > MOST) {
      throw damaged();
    }
    return (int) sum;
  }

  private static String initial(FeatureFamily family) {
    return family.name().substring(0, 1);
  }

  private static BadInputException damaged() {
    return new BadInputException(
        "The profile's section '" + SECTION + "' is damaged; profile the texts again");
  }
}
