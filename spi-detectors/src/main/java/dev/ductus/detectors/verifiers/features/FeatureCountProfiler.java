package dev.ductus.detectors.verifiers.features;

import com.carrotsearch.hppc.IntIntHashMap;
import com.google.common.primitives.Ints;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Profile;
import dev.ductus.Profiler;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Stores every family's counts, so that a profile gives the ratio that its texts would. */
public final class FeatureCountProfiler implements Profiler {
  public static final String SECTION = "authorship";

  private static final String WORDS = "words";
  private static final String TOKENS = "tokens";
  private static final int RADIX = 36;

  /** Leaves room to add counts without overflow. */
  private static final int MOST = Integer.MAX_VALUE / 16;

  @Override
  public Profile profile(List<Document> documents) {
    WritingSample sample = WritingSample.of(documents);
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
    return Profile.of(Map.of(SECTION, new Profile.Section(FeatureFamily.VERSION, Map.of(), sums)));
  }

  static WritingSample read(Profile.Section section) {
    if (section.version() != FeatureFamily.VERSION) {
      throw new BadInputException(
          "The profile's section '%s' has version %d, and this Ductus reads version %d; %s"
              .formatted(
                  SECTION, section.version(), FeatureFamily.VERSION, "profile the texts again"));
    }
    int words = Ints.saturatedCast(Math.round(section.sums().getOrDefault(WORDS, -1.0)));
    int tokens = Ints.saturatedCast(Math.round(section.sums().getOrDefault(TOKENS, -1.0)));
    if (words < 0 || tokens < words || tokens > MOST) {
      throw damaged();
    }
    Map<FeatureFamily, FeatureCounts> families = new EnumMap<>(FeatureFamily.class);
    for (FeatureFamily family : FeatureFamily.values()) {
      IntIntHashMap counts = new IntIntHashMap();
      section
          .sums()
          .forEach(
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
