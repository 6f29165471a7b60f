package dev.ductus.detectors.verifiers;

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

/** Stores every view's counts, so that a profile gives the ratio that its texts would. */
final class CountProfiler implements Profiler {
  static final String SECTION = "authorship";

  private static final String WORDS = "words";
  private static final String TOKENS = "tokens";
  private static final int RADIX = 36;

  /** Leaves room to add counts without overflow. */
  private static final int MOST = Integer.MAX_VALUE / 16;

  @Override
  public Profile profile(List<Document> documents) {
    Sample sample = Sample.of(documents);
    Map<String, Double> sums = new HashMap<>();
    sums.put(WORDS, (double) sample.words);
    sums.put(TOKENS, (double) sample.tokens);
    for (View view : View.values()) {
      Counts counts = sample.counts(view);
      for (int i = 0; i < counts.size(); i++) {
        String key = Integer.toUnsignedString(counts.keys[i], RADIX);
        sums.put(initial(view) + key, (double) counts.values[i]);
      }
    }
    return Profile.of(Map.of(SECTION, new Profile.Section(View.VERSION, Map.of(), sums)));
  }

  static Sample read(Profile.Section section) {
    if (section.version() != View.VERSION) {
      throw new BadInputException(
          "The profile's section '%s' has version %d, and this Ductus reads version %d; %s"
              .formatted(SECTION, section.version(), View.VERSION, "profile the texts again"));
    }
    int words = Ints.saturatedCast(Math.round(section.sums().getOrDefault(WORDS, -1.0)));
    int tokens = Ints.saturatedCast(Math.round(section.sums().getOrDefault(TOKENS, -1.0)));
    if (words < 0 || tokens < words || tokens > MOST) {
      throw damaged();
    }
    Map<View, Counts> views = new EnumMap<>(View.class);
    for (View view : View.values()) {
      IntIntHashMap counts = new IntIntHashMap();
      section
          .sums()
          .forEach(
              (name, sum) -> {
                if (name.startsWith(initial(view))) {
                  counts.put(key(name), count(sum));
                }
              });
      views.put(view, Counts.of(counts));
    }
    return Sample.stored(words, tokens, view -> views.getOrDefault(view, Counts.EMPTY));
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

  private static String initial(View view) {
    return view.name().substring(0, 1);
  }

  private static BadInputException damaged() {
    return new BadInputException(
        "The profile's section '" + SECTION + "' is damaged; profile the texts again");
  }
}
