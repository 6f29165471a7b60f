package dev.ductus.stylometry;

import com.google.errorprone.annotations.FormatMethod;
import dev.ductus.language.en.StopWords;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A fingerprint in words, beside what is usual in its register. */
public final class FingerprintSummary {
  private static final int WORDS_SHOWN = 10;
  private static final int FEWEST_USES = 3;

  private FingerprintSummary() {}

  /** Returns each habit that the texts show, by name. */
  public static Map<String, String> of(Fingerprint author, Background background) {
    Background.Population usual = background.like(author);
    double words = author.total(Trait.WORDS);
    Map<String, String> habits = new LinkedHashMap<>();
    habits.put("words", format("%.0f", words));
    author
        .sentenceLength()
        .ifPresent(
            n ->
                habits.put(
                    "sentence length",
                    format("%.1f words (usual: %.1f)", n, usual.sentenceLength())));
    author
        .contractionRate()
        .ifPresent(
            rate ->
                habits.put(
                    "contractions",
                    format(
                        "%.0f%% of chances (usual: %.0f%%)",
                        100 * rate, 100 * usual.contractionRate())));
    for (Convention convention : Convention.values()) {
      habits.put(
          convention.name().toLowerCase(Locale.ROOT),
          convention.variants().stream()
              .filter(variant -> author.count(Trait.TYPING, convention.key(variant)) > 0)
              .map(
                  variant ->
                      format(
                          "%s %.0f", variant, author.count(Trait.TYPING, convention.key(variant))))
              .collect(Collectors.joining(", ")));
    }
    habits.put(
        "per 1,000 words",
        ",;:!?("
            .chars()
            .mapToObj(
                c ->
                    format(
                        "%c %.1f",
                        c,
                        1000 * author.count(Trait.TYPING, "mark=" + (char) c) / Math.max(1, words)))
            .collect(Collectors.joining("   ")));
    habits.put("favoured words", favoured(author, usual, StopWords::contains));
    habits.put("favoured topics", favoured(author, usual, word -> !StopWords.contains(word)));
    habits.values().removeIf(String::isEmpty);
    return habits;
  }

  /** Ranks by how many standard deviations a count lies above what is usual. */
  private static String favoured(
      Fingerprint author, Background.Population usual, Predicate<String> kind) {
    double total = author.total(Trait.WORDS);
    Map<String, Double> excess = new LinkedHashMap<>();
    author
        .counts(Trait.WORDS)
        .forEach(
            (word, count) -> {
              double expected = total * usual.rate(Trait.WORDS, word);
              if (kind.test(word) && count >= FEWEST_USES && count > expected) {
                excess.put(word, (count - expected) / Math.sqrt(expected + 1));
              }
            });
    return excess.entrySet().stream()
        .sorted(
            Map.Entry.<String, Double>comparingByValue(Comparator.reverseOrder())
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(WORDS_SHOWN)
        .map(Map.Entry::getKey)
        .collect(Collectors.joining(", "));
  }

  @FormatMethod
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
