package dev.ductus.language.en;

import com.google.common.collect.ImmutableMultiset;
import dev.ductus.language.Words;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What a rewrite must not lose or gain: negations, modal verbs and the values of numbers. They are
 * counted, so "won't" equals "will not" and "2" equals "two", but their scope is not checked.
 *
 * @param negations how many negative words there are
 * @param modals the modal verbs, in full
 * @param numbers the numbers, in digits where they are below 100
 */
public record Commitments(
    int negations, ImmutableMultiset<String> modals, ImmutableMultiset<String> numbers) {
  private static final Set<String> NEGATIVE =
      Set.of(
          ("not no never none nothing nobody nowhere neither nor cannot without hardly scarcely"
                  + " barely rarely seldom unless")
              .split(" "));

  /** "Had" is counted with "would", because "'d" may stand for either. */
  private static final Map<String, String> MODALS =
      Map.ofEntries(
          Map.entry("can", "can"),
          Map.entry("cannot", "can"),
          Map.entry("ca", "can"),
          Map.entry("could", "could"),
          Map.entry("may", "may"),
          Map.entry("might", "might"),
          Map.entry("must", "must"),
          Map.entry("shall", "shall"),
          Map.entry("sha", "shall"),
          Map.entry("should", "should"),
          Map.entry("ought", "should"),
          Map.entry("will", "will"),
          Map.entry("wo", "will"),
          Map.entry("'ll", "will"),
          Map.entry("would", "would"),
          Map.entry("'d", "would"),
          Map.entry("had", "would"));

  private static final Set<String> MAGNITUDES =
      Set.of("hundred", "thousand", "million", "billion", "trillion", "dozen", "half", "twice");

  /** Reads a text. */
  public static Commitments of(String text) {
    int negations = 0;
    ImmutableMultiset.Builder<String> modals = ImmutableMultiset.builder();
    ImmutableMultiset.Builder<String> numbers = ImmutableMultiset.builder();
    List<String> words = Words.of(text);
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      int cut = word.endsWith("n't") ? word.length() - 3 : word.lastIndexOf('\'');
      for (String part :
          cut > 0 ? List.of(word.substring(0, cut), word.substring(cut)) : List.of(word)) {
        negations += NEGATIVE.contains(part) || part.equals("n't") ? 1 : 0;
        if (MODALS.containsKey(part)) {
          modals.add(MODALS.get(part));
        }
      }
      OptionalInt compound =
          i + 1 < words.size()
              ? Numerals.parse(word + "-" + words.get(i + 1))
              : OptionalInt.empty();
      OptionalInt value = compound.isPresent() ? compound : Numerals.parse(word);
      i += compound.isPresent() ? 1 : 0;
      if (value.isPresent()) {
        numbers.add(Integer.toString(value.getAsInt()));
      } else if (MAGNITUDES.contains(word) || word.chars().anyMatch(Character::isDigit)) {
        numbers.add(word);
      }
    }
    return new Commitments(negations, modals.build(), numbers.build());
  }
}
