package dev.ductus.detectors.identifiers;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import dev.ductus.Operators;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.BundledResource;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.WordNet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Says what a word is, as far as names go. It takes {@linkplain FoldedText#key keys}. */
final class NameLexicon {
  /** The lists in {@code names.txt} and {@code cues.txt}, which describe them. */
  enum WordList {
    FEMALE,
    MALE,
    UNISEX,
    ALSO_WORD,
    SURNAME,
    NICKNAMES,
    HONORIFIC,
    FEMALE_HONORIFIC,
    MALE_HONORIFIC,
    AFTER_NAME,
    PARTICLE,
    ROLE,
    INSTITUTIONAL,
    CALENDAR,
    PEOPLE,
    ABBREVIATION,
    ORGANISATION,
    KNOWN_ORGANISATION,
    PLACE_WORD,
    PLACE,
    GENERIC,
    FUNCTION,
    DETERMINER,
    PERSON_DOES,
    BEFORE_PERSON,
    AUXILIARY;

    boolean has(String key) {
      return LISTS.get().words().containsEntry(this, key);
    }
  }

  private record Lists(SetMultimap<WordList, String> words, SetMultimap<String, String> forms) {}

  private static final Supplier<Lists> LISTS = Suppliers.memoize(NameLexicon::read);
  private static final int COMMON = 10;
  private static final Splitter WORDS = Splitter.onPattern("[^\\p{L}]+").omitEmptyStrings();

  private final WordNet wordNet;
  private final Morphology morphology;

  NameLexicon(Operators kit) {
    this.wordNet = WordNet.of(kit);
    this.morphology = Morphology.of(kit);
  }

  static boolean isIn(String key, WordList... lists) {
    for (WordList list : lists) {
      if (list.has(key)) {
        return true;
      }
    }
    return false;
  }

  static boolean isGivenName(String key) {
    return isIn(key, WordList.FEMALE, WordList.MALE, WordList.UNISEX);
  }

  static boolean isFunctionWord(String key) {
    return StopWords.contains(key) || isIn(key, WordList.FUNCTION, WordList.AUXILIARY);
  }

  /** Returns a given name's short forms, or a short form's full ones. */
  static Set<String> otherForms(String key) {
    return LISTS.get().forms().get(key);
  }

  /** Returns whether an author's field, or a login, is one that many people have. */
  static boolean isGeneric(String folded) {
    return WORDS
        .splitToStream(folded.toLowerCase(Locale.ROOT))
        .allMatch(key -> isIn(key, WordList.GENERIC, WordList.ROLE, WordList.INSTITUTIONAL));
  }

  /** Returns whether the word has a use in lower case. John has one, but is not counted. */
  boolean isOrdinary(String key) {
    if (isGivenName(key)) {
      return WordList.ALSO_WORD.has(key);
    }
    // Senses are slow to look up, and no verb is a proper name.
    return isFunctionWord(key)
        || !morphology.readings(key, PartOfSpeech.VERB).isEmpty()
        || senses(key).findAny().isPresent();
  }

  /** Returns whether the dictionary has the word at all, if only as a proper name. */
  boolean isKnown(String key) {
    return isFunctionWord(key) || morphology.knows(key);
  }

  /** Returns whether the word is an adjective that takes a capital, as nationalities do. */
  boolean isProperAdjective(String key) {
    return WordList.PEOPLE.has(key)
        || (wordNet.contains(key, PartOfSpeech.ADJ) && !isGivenName(key) && !isOrdinary(key));
  }

  /** Returns how often the word stood in lower case in WordNet's tagged corpus. */
  int uses(String key) {
    return senses(key).mapToInt(WordNet.Sense::uses).sum();
  }

  /** Returns whether the word is no word at all, or a noun as rare as "kestrel". */
  boolean isRareNoun(String key) {
    return !isOrdinary(key)
        || (!isFunctionWord(key)
            && uses(key) == 0
            && WordNet.CLASSES.stream()
                .allMatch(
                    pos -> pos == PartOfSpeech.NOUN || morphology.readings(key, pos).isEmpty()));
  }

  /** Returns whether the word is too common to be a name merely for its capital. */
  boolean isCommon(String key) {
    return uses(key) >= COMMON;
  }

  private Stream<WordNet.Sense> senses(String key) {
    return WordNet.CLASSES.stream()
        .flatMap(
            pos ->
                morphology.readings(key, pos).stream()
                    .flatMap(reading -> wordNet.senses(reading.lemma(), pos).stream()));
  }

  /** Returns whether the word is likeliest a verb that can follow a singular subject. */
  boolean isFiniteVerb(String key) {
    return isIn(key, WordList.AUXILIARY, WordList.PERSON_DOES)
        || morphology.readings(key, PartOfSpeech.VERB).stream()
            .anyMatch(
                verb ->
                    verb.form() == Form.PAST
                        || (verb.form() == Form.THIRD_PERSON && isMostlyVerb(verb.lemma())));
  }

  boolean isMostlyVerb(String lemma) {
    return wordNet.uses(lemma, PartOfSpeech.VERB) > wordNet.uses(lemma, PartOfSpeech.NOUN);
  }

  boolean isAdverb(String key) {
    return wordNet.uses(key, PartOfSpeech.ADV) > wordNet.uses(key, PartOfSpeech.ADJ);
  }

  private static Lists read() {
    Lists lists = new Lists(HashMultimap.create(), HashMultimap.create());
    WordList list = WordList.FEMALE;
    for (String file : List.of("names.txt", "cues.txt")) {
      for (String line : BundledResource.lines(NameLexicon.class, file)) {
        if (line.startsWith("[")) {
          list = WordList.valueOf(String.join("_", WORDS.split(line)).toUpperCase(Locale.ROOT));
        } else if (list == WordList.NICKNAMES) {
          int colon = line.indexOf(':');
          for (String full : WORDS.split(line.substring(0, colon))) {
            for (String nickname : WORDS.split(line.substring(colon))) {
              lists.forms().put(full, nickname);
              lists.forms().put(nickname, full);
            }
          }
        } else {
          lists.words().putAll(list, WORDS.split(line));
        }
      }
    }
    for (String code : Locale.getISOCountries()) {
      String country = new Locale.Builder().setRegion(code).build().getDisplayCountry(Locale.UK);
      lists.words().put(WordList.PLACE, FoldedText.key(country));
    }
    return lists;
  }
}
