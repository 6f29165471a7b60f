package dev.ductus.detectors.identifiers;

import dev.ductus.Operators;
import dev.ductus.detectors.identifiers.NameLexicon.WordList;
import dev.ductus.spi.Cancellation;
import dev.ductus.stylometry.Collocations;
import dev.ductus.stylometry.SpellingCorrector;
import java.util.BitSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides, word by word, which words of an English text belong to proper names. */
final class NameWords {
  /** A word that the background has this often is a word, though WordNet lacks it. */
  private static final double FAMILIAR = 20;

  private static final Pattern COINED =
      Pattern.compile(".{3,}(?:ly|ing|tions?|ments?|ness|ised|ized|able|ful|ous)|.*(.)\\1\\1.*");
  private static final Set<String> COMPASS = Set.of("new", "north", "south", "east", "west");
  private static final Set<String> TOWARDS = Set.of("with", "to", "from", "by");

  /** A shorter word is one keystroke from too many others to be called a slip. */
  private static final int SHORTEST_SLIP = 7;

  private final CasedWords words;
  private final Set<Integer> recognised;
  private final NameLexicon lexicon;
  private final Collocations background;
  private final SpellingCorrector spelling;
  private final BitSet named = new BitSet();

  private NameWords(CasedWords words, Set<Integer> recognised, NameLexicon lexicon, Operators kit) {
    this.words = words;
    this.recognised = recognised;
    this.lexicon = lexicon;
    this.background = Collocations.of(kit);
    this.spelling = SpellingCorrector.of(kit);
  }

  /**
   * Returns the indexes of those words, less titles, initials and particles.
   *
   * @param recognised the words that a model takes for names
   */
  static BitSet find(
      CasedWords words, Set<Integer> recognised, NameLexicon lexicon, Operators kit) {
    NameWords finder = new NameWords(words, recognised, lexicon, kit);
    for (int i = 0; i < words.size(); i++) {
      Cancellation.check();
      finder.named.set(i, finder.isName(i));
    }
    return finder.named;
  }

  private boolean isName(int i) {
    if (words.key(i).length() < 2
        || words.touchesDigit(i)
        || words.isDate(i)
        || words.isHonorific(i)
        || words.is(i, WordList.ROLE)) {
      return false;
    }
    if (words.isTitled(i) && (words.isCapitalised(i) || !words.isCapitalised(i - 1))) {
      return words.hasTellingCapital(i) || words.isListedName(i) || !words.isFunction(i);
    }
    if (words.is(i, WordList.CALENDAR)) {
      return words.isCapitalised(i) && words.isGivenName(i) && isPersonNotMonth(i);
    }
    if (!words.isGivenName(i) && (words.isFunction(i) || words.is(i, WordList.ABBREVIATION))) {
      // The An of Nguyen Van An.
      return words.key(i).length() == 2
          && continues(i)
          && words.hasTellingCapital(i)
          && !words.isCapitalised(i + 1);
    }
    return words.isCapitalised(i) ? isCapitalisedName(i) : isLowerCaseName(i);
  }

  private boolean continues(int i) {
    return words.joins(i) && named.get(i - 1);
  }

  private boolean followsGivenName(int i) {
    return continues(i) && words.isGivenName(i - 1);
  }

  private boolean isPersonNotMonth(int i) {
    return followsGivenName(i)
        || precedesSurname(i)
        || words.hasPersonCue(i)
        || recognised.contains(i)
        || words.before(i).equals("with")
        || (i > 1 && words.before(i).equals("and") && named.get(i - 2));
  }

  private boolean isCapitalisedName(int i) {
    String key = words.key(i);
    if (lexicon.isProperAdjective(key) && !words.is(i, WordList.PLACE)) {
      return followsGivenName(i)
          || (words.precedesPersonVerb(i) && !words.isDetermined(i) && !key.endsWith("s"));
    }
    if (words.gap(i).matches("[\\\\/]") && !words.isListedName(i) && words.isOrdinary(i)) {
      return false;
    }
    if (words.hasTellingCapital(i) || recognised.contains(i) || words.is(i, WordList.PLACE)) {
      return true;
    }
    // From here on the capital says nothing: it opens a sentence, or all words have one.
    if (words.isListedName(i)) {
      return continues(i)
          || precedesSurname(i)
          || words.hasPersonCue(i)
          || ((words.isGivenName(i) || !lexicon.isCommon(key)) && words.isUsedAsName(i));
    }
    if (!words.isOrdinary(i)) {
      return words.isShouted(i)
          || !isWordOrSlip(i)
          || continues(i)
          || precedesSurname(i)
          || words.hasPersonCue(i);
    }
    return (continues(i) && !words.is(i, WordList.INSTITUTIONAL) && !lexicon.isCommon(key))
        || (continues(i) && words.is(i, WordList.ORGANISATION, WordList.PLACE_WORD))
        || isRareSubject(i)
        || opensPhrase(i);
  }

  /** Farrow is in the dictionary, but not as something that says things or pairs with a name. */
  private boolean isRareSubject(int i) {
    return (words.precedesPersonVerb(i)
            || (words.after(i).equals("and") && words.hasTellingCapital(i + 2)))
        && !words.key(i).endsWith("s")
        && !words.isDetermined(i)
        && lexicon.uses(words.key(i)) == 0;
  }

  /** Returns whether a word is the Northern of "Northern Water", and not the Ask of "Ask Hale". */
  private boolean opensPhrase(int i) {
    int next = i + 1;
    return words.joins(next)
        && words.hasTellingCapital(next)
        && !words.isListedName(next)
        && !words.isFunction(next)
        && !words.is(next, WordList.CALENDAR, WordList.HONORIFIC, WordList.ROLE)
        && (words.isOrdinary(next) || COMPASS.contains(words.key(i)))
        && !lexicon.isMostlyVerb(words.key(i))
        && !lexicon.isAdverb(words.key(i));
  }

  private boolean precedesSurname(int i) {
    int next = i + 1;
    // "Will Tom come?"
    boolean question = words.isFunction(i) && words.opensSentence(i) && words.isGivenName(next);
    return words.joins(next)
        && words.isCapitalised(next)
        && !question
        && !words.isFunction(next)
        && !words.is(
            next, WordList.CALENDAR, WordList.ABBREVIATION, WordList.HONORIFIC, WordList.PEOPLE)
        && (words.is(next, WordList.SURNAME)
            || !words.isOrdinary(next)
            || (words.hasTellingCapital(next)
                && !words.is(next, WordList.INSTITUTIONAL, WordList.ROLE)));
  }

  private boolean isLowerCaseName(int i) {
    if (words.isGivenName(i)) {
      return isLowerCaseGivenName(i);
    }
    boolean afterLowerCase = continues(i) && !words.isCapitalised(i - 1);
    if (afterLowerCase && followsGivenName(i) && words.is(i, WordList.SURNAME)) {
      return true;
    }
    if (words.is(i, WordList.PLACE)) {
      return !words.isOrdinary(i);
    }
    return !words.isDetermined(i)
        && (afterLowerCase
            || words.hasPersonCue(i)
            || recognised.contains(i)
            || TOWARDS.contains(words.before(i)))
        && isStrange(i);
  }

  private boolean isLowerCaseGivenName(int i) {
    boolean surnamed =
        !words.after(i).isEmpty()
            && !words.isCapitalised(i + 1)
            && (words.is(i + 1, WordList.SURNAME) || isStrange(i + 1));
    if (words.isOrdinary(i)) {
      return words.isUsedAsName(i)
          || (surnamed
              && !words.isFunction(i)
              && !words.isDetermined(i)
              && (words.hasPersonCue(i)
                  || words.precedesPersonVerb(i + 1)
                  || words.before(i).matches("with|by|from")));
    }
    return surnamed
        || words.hasPersonCue(i)
        || (words.key(i).length() > 2
            && !lexicon.isCommon(words.key(i))
            && !words.before(i).matches("an?|the"));
  }

  private boolean isStrange(int i) {
    return words.key(i).length() > 2
        && !words.is(i, WordList.ABBREVIATION, WordList.CALENDAR, WordList.PEOPLE)
        && !words.gap(i + 1).matches("[-.:/]")
        && !words.isOrdinary(i)
        && !isWordOrSlip(i);
  }

  /** Returns whether a word that WordNet lacks is a familiar one, or a misspelling of one. */
  private boolean isWordOrSlip(int i) {
    String key = words.key(i);
    return !lexicon.isKnown(key)
        && ((!words.isCapitalised(i) && background.count(key) >= FAMILIAR)
            || COINED.matcher(key).matches()
            || (key.length() >= SHORTEST_SLIP && spelling.guess(key).isPresent()));
  }
}
