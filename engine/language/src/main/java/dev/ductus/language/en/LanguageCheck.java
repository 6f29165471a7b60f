package dev.ductus.language.en;

import dev.ductus.language.Excerpts;
import dev.ductus.language.LanguageIdentifier;
import dev.ductus.language.SnowballStopWords;
import dev.ductus.language.Words;
import dev.ductus.spi.Cancellation;
import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells when a text is clearly not English, by its script, its stop words and its vocabulary. A
 * detector of character n-grams would take a short sentence with foreign names for foreign, so it
 * is asked only about a phrase whose ordinary words are not English.
 */
final class LanguageCheck {
  private static final int SAMPLE_WORDS = 2000;
  private static final int EXCERPTS = 100;
  private static final int EXCERPT_LENGTH = 1000;
  private static final int FOREIGN_STOP_WORDS = 2;
  private static final int WORDS_TO_JUDGE_VOCABULARY = 8;

  private static final int LONGEST_PHRASE = 20;
  private static final int SHORTEST_TELLING_WORD = 4;
  private static final double FOREIGN_ODDS = 1.18;

  /** A link or a mail address, whose parts are no words. */
  private static final Pattern ADDRESS =
      Pattern.compile("(?:https?://|www\\.|(?<![\\w.+-])[\\w.+-]++@)[!-~]++");

  private static final Pattern CAPITALISED = Pattern.compile("[A-Z][a-z]++");

  /** Contractions as they are typed in haste, which no dictionary lists. */
  private static final Pattern RUN_TOGETHER =
      Pattern.compile(
          "(?:do|does|did|is|are|was|were|has|have|had|could|would|should|ca|wo|ai)nt"
              + "|(?:that|what|there|who|she)s|(?:you|they)(?:re|ve|ll)"
              + "|wanna|gonna|dunno|gotta|kinda|sorta|outta|lemme|gimme");

  private final Predicate<String> inDictionary;
  private final LanguageIdentifier identifier;
  private final List<Predicate<String>> others =
      Stream.of(
              "danish",
              "dutch",
              "finnish",
              "french",
              "german",
              "hungarian",
              "indonesian",
              "italian",
              "norwegian",
              "portuguese",
              "spanish",
              "swedish")
          .map(SnowballStopWords::of)
          .toList();

  LanguageCheck(Predicate<String> inDictionary, LanguageIdentifier identifier) {
    this.identifier = identifier;
    this.inDictionary = inDictionary;
  }

  boolean mayBeEnglish(String whole) {
    String text = ADDRESS.matcher(Excerpts.of(whole, EXCERPTS, EXCERPT_LENGTH)).replaceAll("");
    List<String> typed = sample(text);
    Cancellation.check();
    List<String> words = withoutNames(typed);
    long otherScript =
        words.stream()
            .filter(w -> UnicodeScript.of(w.codePointAt(0)) != UnicodeScript.LATIN)
            .count();
    long english = words.stream().filter(StopWords::contains).count();
    if (otherScript * 2 > words.size()) {
      return english * 5 >= words.size();
    }
    if (english * 4 >= words.size() && words.size() >= 50) {
      return true;
    }
    long foreign =
        others.stream().mapToLong(stops -> words.stream().filter(stops).count()).max().orElse(0);
    boolean foreignGrammar = foreign >= FOREIGN_STOP_WORDS && foreign > english;
    if (!foreignGrammar
        && (words.size() < WORDS_TO_JUDGE_VOCABULARY || english * 5 >= words.size())) {
      return english > foreign || words.size() > LONGEST_PHRASE || !isForeignPhrase(typed, text);
    }
    long known = words.stream().filter(this::isKnown).count();
    return known >= words.size() * (foreignGrammar ? 0.75 : 0.4);
  }

  /**
   * Folds the words, and leaves out the names, which have no language. A foreign stop word is part
   * of one, as in "Los Altos", unless every word has a capital.
   */
  private List<String> withoutNames(List<String> typed) {
    boolean heading = typed.stream().noneMatch(word -> Character.isLowerCase(word.charAt(0)));
    List<String> words = new ArrayList<>();
    for (String each : typed) {
      String word = Words.fold(each);
      if (words.isEmpty()
          || !CAPITALISED.matcher(each).matches()
          || isKnown(word)
          || (heading && others.stream().anyMatch(stops -> stops.test(word)))) {
        words.add(word);
      }
    }
    return words;
  }

  private boolean isKnown(String word) {
    return StopWords.contains(word) || inDictionary.test(word);
  }

  /** Names, abbreviations and chat are in no dictionary either, so they do not count. */
  private boolean isForeignPhrase(List<String> typed, String text) {
    List<String> telling =
        typed.stream()
            .filter(
                word ->
                    word.length() >= SHORTEST_TELLING_WORD
                        && word.chars().allMatch(Character::isLetter))
            .filter(word -> Character.isLowerCase(word.charAt(0)) || word.equals(typed.get(0)))
            .map(Words::fold)
            .toList();
    long unknown =
        telling.stream()
            .filter(word -> !isKnown(word))
            .filter(RUN_TOGETHER.asMatchPredicate().negate())
            .count();
    return unknown >= 2
        && 3 * unknown >= 2L * telling.size()
        && identifier.oddsAgainstEnglish(text) >= FOREIGN_ODDS;
  }

  /** Takes words evenly from the whole text, so that an English preface does not decide. */
  private static List<String> sample(String text) {
    List<String> all =
        Words.spans(text).stream()
            .map(span -> span.of(text))
            .filter(word -> !word.isEmpty() && Character.isLetter(word.codePointAt(0)))
            .toList();
    int step = all.size() / SAMPLE_WORDS + 1;
    return Stream.iterate(0, i -> i < all.size(), i -> i + step).map(all::get).toList();
  }
}
