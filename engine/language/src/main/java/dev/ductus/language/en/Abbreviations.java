package dev.ductus.language.en;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Words whose stop does not end a sentence, or need not. All are given without that stop. */
final class Abbreviations {
  private static final Pattern DOTTED = Pattern.compile("(?:\\p{L}{1,2}\\.){1,6}\\p{L}");
  private static final Set<String> LEADING =
      split(
          "mr mrs ms dr prof rev gen sen rep gov lt col sgt capt hon messrs mme mlle e.g i.e cf vs"
              + " viz approx");
  private static final Set<String> BEFORE_NUMBER =
      split(
          "jan feb mar apr jun jul aug sep sept oct nov dec no nos vol vols p pp fig figs ch chap"
              + " sec art eq ca tel ext para");
  private static final Set<String> OTHER =
      split(
          "etc inc ltd co corp jr sr al ed eds dept univ ave blvd rd st mt ft lb lbs oz bros ibid"
              + " jan feb apr aug sept oct nov dec");

  private Abbreviations() {}

  /** Whether the word always has something after it, as a title does. */
  static boolean leads(String word) {
    return LEADING.contains(lower(word));
  }

  static boolean leadsNumber(String word) {
    return BEFORE_NUMBER.contains(lower(word));
  }

  /** Whether the word takes a stop, which may or may not also end the sentence. */
  static boolean takesStop(String word) {
    return leads(word)
        || OTHER.contains(lower(word))
        || (word.length() == 1 && Character.isUpperCase(word.charAt(0)) && !word.equals("I"))
        || DOTTED.matcher(word).matches();
  }

  private static String lower(String word) {
    return word.toLowerCase(Locale.ROOT);
  }

  private static Set<String> split(String words) {
    return Set.of(words.split(" "));
  }
}
