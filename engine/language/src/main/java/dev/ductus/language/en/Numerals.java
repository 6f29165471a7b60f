package dev.ductus.language.en;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/** The integers below 100, in words. */
public final class Numerals {
  private static final List<String> SMALL =
      List.of(
          ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
                  + " fifteen sixteen seventeen eighteen nineteen")
              .split(" "));
  private static final List<String> TENS =
      List.of("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");

  private Numerals() {}

  /** Spells an integer from 0 to 99, as in "forty-two". */
  public static String spell(int value) {
    if (value < 0 || value > 99) {
      throw new IllegalArgumentException("Not from 0 to 99: " + value);
    }
    if (value < SMALL.size()) {
      return SMALL.get(value);
    }
    return TENS.get(value / 10 - 2) + (value % 10 == 0 ? "" : "-" + SMALL.get(value % 10));
  }

  /** Reads an integer from 0 to 99, in digits with no leading zero or as {@link #spell} has it. */
  public static OptionalInt parse(String text) {
    if (text.length() <= 2 && text.matches("[1-9]?[0-9]")) {
      return OptionalInt.of(Integer.parseInt(text));
    }
    String word = text.toLowerCase(Locale.ROOT);
    int hyphen = word.indexOf('-');
    if (hyphen < 0) {
      int tens = TENS.indexOf(word);
      int value = tens >= 0 ? 10 * (tens + 2) : SMALL.indexOf(word);
      return value < 0 ? OptionalInt.empty() : OptionalInt.of(value);
    }
    int tens = TENS.indexOf(word.substring(0, hyphen));
    int units = SMALL.indexOf(word.substring(hyphen + 1));
    return tens >= 0 && units > 0 && units < 10
        ? OptionalInt.of(10 * (tens + 2) + units)
        : OptionalInt.empty();
  }
}
