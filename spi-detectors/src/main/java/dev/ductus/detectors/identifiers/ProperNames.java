package dev.ductus.detectors.identifiers;

import dev.ductus.Operators;
import dev.ductus.Span;
import dev.ductus.detectors.identifiers.Mention.Type;
import dev.ductus.detectors.identifiers.NameLexicon.WordList;
import dev.ductus.spi.Cancellation;
import dev.ductus.stylometry.Collocations;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the names of people, places and organisations in English, by capitals, lists and cues. A
 * model's findings count as one more cue. A name that is found once is found everywhere.
 */
final class ProperNames {
  /** A word that the background has this often is a word, though WordNet lacks it. */
  private static final double FAMILIAR = 20;

  /** A word with this many uses in WordNet's corpus is no name merely for its capital. */
  private static final int COMMON = 10;

  private static final int LONGEST_NAME = 8;
  private static final Set<String> BEFORE_PLACE = Set.of("in", "near", "outside", "across");

  private static final Set<String> BEFORE_THING =
      Set.of("at", "on", "via", "into", "use", "uses", "used", "using", "joined");

  private record Run(int from, int to) {}

  private final CasedWords words;
  private final NameLexicon lexicon;
  private final Collocations background;
  private final SpellingCorrector spelling;
  private final Map<Integer, Type> recognised = new HashMap<>();
  private final BitSet named = new BitSet();

  private ProperNames(CasedWords words, NameLexicon lexicon, Operators kit) {
    this.words = words;
    this.lexicon = lexicon;
    this.background = Collocations.of(kit);
    this.spelling = new SpellingCorrector(kit);
  }

  /**
   * Returns the names, disjoint and in order.
   *
   * @param hints what a model found, in order
   */
  static List<Mention> find(
      CasedWords words, List<Mention> hints, NameLexicon lexicon, Operators kit) {
    ProperNames finder = new ProperNames(words, lexicon, kit);
    int i = 0;
    for (Mention hint : hints) {
      for (; i < words.size() && words.span(i).start() < hint.end(); i++) {
        if (words.span(i).overlaps(hint.span())) {
          finder.recognised.put(i, hint.type());
        }
      }
    }
    return finder.find();
  }

  private List<Mention> find() {
    for (int i = 0; i < words.size(); i++) {
      Cancellation.check();
      named.set(i, isNameWord(i));
    }
    Map<String, Type> known = new HashMap<>();
    for (Run run : runs()) {
      Optional<Type> type = evidentType(run).or(() -> likelyType(run));
      if (type.isPresent() && (type.get() == Type.PERSON || run.from == run.to)) {
        words
            .name(run.from, run.to)
            .words()
            .forEach(
                key ->
                    known.merge(
                        key,
                        type.get(),
                        (a, b) -> b == Type.PERSON && evidentType(run).isPresent() ? b : a));
      } else if (type.isPresent()
          && !words.isOrdinary(run.from)
          && !NameLexicon.isGivenName(words.key(run.from))) {
        known.put(words.key(run.from), type.get());
      }
    }
    for (int i = 0; i < words.size(); i++) {
      if (known.containsKey(words.key(i)) && !words.touchesDigit(i) && isRepeat(i)) {
        named.set(i);
      }
    }
    List<Mention> found = new ArrayList<>();
    for (Run run : runs()) {
      Optional<Type> type =
          evidentType(run)
              .or(
                  () ->
                      Optional.ofNullable(run.from == run.to ? known.get(words.key(run.to)) : null))
              .or(() -> likelyType(run));
      Span span = words.span(run.from).union(words.span(run.to));
      type.ifPresent(what -> found.add(new Mention(what, span)));
    }
    return found;
  }

  private boolean isRepeat(int i) {
    if (words.is(i, WordList.CALENDAR) && words.gap(i + 1).startsWith("'")) {
      return words.isCapitalised(i) && !words.isDate(i);
    }
    return (words.isCapitalised(i) || words.key(i).length() > 3)
        && !words.is(i, WordList.ROLE, WordList.HONORIFIC, WordList.INSTITUTIONAL)
        && words.isUsedAsName(i);
  }

  private boolean isNameWord(int i) {
    String key = words.key(i);
    if (key.length() < 2 || words.touchesDigit(i) || words.isDate(i) || words.isHonorific(i)) {
      return false;
    }
    boolean given = NameLexicon.isGivenName(key);
    boolean titled = words.joins(i) && words.isHonorific(i - 1);
    boolean continues = words.joins(i) && named.get(i - 1);
    boolean surname = continues && NameLexicon.isGivenName(words.key(i - 1));
    if (words.is(i, WordList.CALENDAR)) {
      return words.isCapitalised(i)
          && (titled
              || (given
                  && (surname
                      || words.hasPersonCue(i)
                      || recognised.get(i) == Type.PERSON
                      || precedesSurname(i)
                      || words.before(i).equals("with"))));
    }
    if (words.is(i, WordList.ROLE, WordList.ABBREVIATION)
        || (words.isCapitalised(i)
            && lexicon.isProperAdjective(key)
            && !words.is(i, WordList.PLACE))
        || (words.isFunction(i) && !given)) {
      return words.hasTellingCapital(i)
          && !words.is(i, WordList.ROLE)
          && (titled
              || (continues
                  && key.length() == 2
                  && words.isFunction(i)
                  && !words.isCapitalised(i + 1)
                  && !words.is(i, WordList.ABBREVIATION))
              || (surname
                  && key.length() < 8
                  && !words.is(i, WordList.ABBREVIATION)
                  && !words.gap(i + 1).startsWith("'")
                  && recognised.getOrDefault(i, words.isFunction(i) ? Type.NAME : Type.PERSON)
                      == Type.PERSON));
    }
    if (titled && (words.isCapitalised(i) || !words.isCapitalised(i - 1))) {
      return words.hasTellingCapital(i)
          || given
          || words.is(i, WordList.SURNAME)
          || !words.isOrdinary(i)
          || words.key(i - 1).length() < 4;
    }
    if (!words.isCapitalised(i)) {
      return isLowerCaseName(i, surname);
    }
    if (words.gap(i).matches("[\\\\/]") && words.isOrdinary(i) && !given) {
      return false;
    }
    if (words.hasTellingCapital(i) || recognised.containsKey(i)) {
      return true;
    }
    if (given || words.is(i, WordList.SURNAME)) {
      return continues
          || precedesSurname(i)
          || (given
              ? words.isUsedAsName(i)
              : words.hasPersonCue(i) || (lexicon.uses(key) < COMMON && words.isUsedAsName(i)));
    }
    if (words.is(i, WordList.PLACE) || !words.isOrdinary(i)) {
      return words.is(i, WordList.PLACE, WordList.KNOWN_ORGANISATION)
          || words.isShouted(i)
          || lexicon.isKnown(key)
          || !isWordOrSlip(i)
          || continues
          || precedesSurname(i)
          || words.hasPersonCue(i);
    }
    // An ordinary word, whose capital says nothing: Northern in "Northern Water Ltd denied it."
    return (surname && !words.is(i, WordList.INSTITUTIONAL) && lexicon.uses(key) < COMMON)
        || (continues && words.is(i, WordList.ORGANISATION, WordList.PLACE_WORD))
        || (words.joins(i + 1)
            && words.hasTellingCapital(i + 1)
            && !NameLexicon.isGivenName(words.key(i + 1))
            && (words.isOrdinary(i + 1)
                || words.is(i + 1, WordList.PLACE) && key.matches("new|north|south|east|west"))
            && !words.isFunction(i + 1)
            && !words.is(
                i + 1, WordList.CALENDAR, WordList.HONORIFIC, WordList.ROLE, WordList.SURNAME)
            && !lexicon.isMostlyVerb(key)
            && !lexicon.isAdverb(key));
  }

  private boolean precedesSurname(int i) {
    return words.joins(i + 1)
        && words.isCapitalised(i + 1)
        && !words.isFunction(i + 1)
        && !words.is(
            i + 1, WordList.CALENDAR, WordList.ABBREVIATION, WordList.HONORIFIC, WordList.PEOPLE)
        && !(words.isFunction(i)
            && words.opensSentence(i)
            && NameLexicon.isGivenName(words.key(i + 1)))
        && (words.is(i + 1, WordList.SURNAME)
            || !words.isOrdinary(i + 1)
            || (words.hasTellingCapital(i + 1)
                && !words.is(i + 1, WordList.INSTITUTIONAL, WordList.ROLE)));
  }

  private boolean isLowerCaseName(int i, boolean afterGivenName) {
    String key = words.key(i);
    if (NameLexicon.isGivenName(key)) {
      boolean surnamed =
          words.gap(i + 1).equals(" ")
              && !words.isCapitalised(i + 1)
              && (isStrange(i + 1) || words.is(i + 1, WordList.SURNAME));
      return words.isOrdinary(i)
          ? (surnamed
                  && !words.isFunction(i)
                  && !WordList.DETERMINER.has(words.before(i))
                  && words.hasPersonCue(i))
              || words.isUsedAsName(i)
          : surnamed
              || words.hasPersonCue(i)
              || (key.length() > 2
                  && lexicon.uses(key) < COMMON
                  && !words.before(i).matches("an?|the"));
    }
    if (afterGivenName && !words.isCapitalised(i - 1)) {
      return (words.is(i, WordList.SURNAME) && lexicon.uses(key) < 10 * COMMON)
          || !(words.isOrdinary(i) || isWordOrSlip(i));
    }
    if (words.is(i, WordList.PLACE)) {
      return !words.isOrdinary(i);
    }
    return !WordList.DETERMINER.has(words.before(i))
        && (words.hasPersonCue(i)
            || recognised.get(i) == Type.PERSON
            || (words.joins(i) && named.get(i - 1) && !words.isCapitalised(i - 1)))
        && isStrange(i);
  }

  private boolean isStrange(int i) {
    return words.key(i).length() > 2
        && !words.is(i, WordList.ABBREVIATION, WordList.CALENDAR, WordList.PEOPLE)
        && !words.isOrdinary(i)
        && !isWordOrSlip(i);
  }

  /** Returns whether a word that WordNet lacks is a familiar one, or a misspelling of one. */
  private boolean isWordOrSlip(int i) {
    String key = words.key(i);
    if (lexicon.isKnown(key)) {
      return false;
    }
    return background.count(key) >= FAMILIAR && !words.isCapitalised(i)
        || key.matches(".{3,}(?:ly|ing|tions?|ments?|ness|ised|ized|able|ful|ous)|.*(.)\\1\\1.*")
        || (key.length() > 6 && spelling.correction(key).isPresent());
  }

  /** Joins named words into whole names, with their titles, initials and particles. */
  private List<Run> runs() {
    List<Run> runs = new ArrayList<>();
    int floor = 0;
    for (int i = named.nextSetBit(0); i >= 0; i = named.nextSetBit(floor)) {
      int from = i;
      while (from > floor && words.joins(from) && leads(from - 1)) {
        from--;
      }
      int to = i;
      for (int next = i + 1;
          next - i < LONGEST_NAME
              && (words.joins(next)
                  || words.gap(next).equals(" & ") && !NameLexicon.isGivenName(words.key(next)));
          next++) {
        if (named.get(next)
            || (words.gap(next).equals("-")
                && (words.isCapitalised(next)
                    ? !words.is(next, WordList.CALENDAR)
                    : words.key(next).length() < 6 && !words.isOrdinary(next)))) {
          to = next;
        } else if (words.isInitial(next) && NameLexicon.isGivenName(words.key(to))) {
          to = next;
        } else if (!words.is(next, WordList.PARTICLE)
            && !(words.key(next).equals("of")
                && words.is(to, WordList.ORGANISATION)
                && !NameLexicon.isGivenName(words.key(next + 1)))) {
          break;
        }
      }
      runs.add(new Run(from, to));
      floor = to + 1;
    }
    return runs;
  }

  private boolean leads(int i) {
    return words.isHonorific(i)
        || (words.isInitial(i)
            && (words.gap(i + 1).contains(".") || !words.is(i - 1, WordList.INSTITUTIONAL))
            && !(words.gap(i + 1).equals(". ") && words.is(i - 1, WordList.INSTITUTIONAL)))
        || (words.is(i, WordList.PARTICLE) && !words.key(i).equals("ten"));
  }

  /** Returns what a name's own words, or a model, show it to be. */
  private Optional<Type> evidentType(Run run) {
    boolean several = run.to > run.from;
    if (words.isHonorific(run.from)) {
      return Optional.of(Type.PERSON);
    }
    if (isInstitutional(run)) {
      return Optional.empty();
    }
    boolean given = NameLexicon.isGivenName(words.key(run.from));
    boolean fullName = given && run.to == run.from + 1 && words.is(run.to, WordList.SURNAME);
    if (several && !fullName) {
      if (words.is(run.to, WordList.ORGANISATION)
          || (words.is(run.from, WordList.ORGANISATION) && words.key(run.from + 1).equals("of"))) {
        return Optional.of(Type.ORGANISATION);
      }
      if (words.is(run.to, WordList.PLACE_WORD)
          || words.key(run.from).matches("lake|mount|port|san|los|las|new|fort")) {
        return Optional.of(Type.PLACE);
      }
    }
    if (given && (several || !BEFORE_PLACE.contains(words.before(run.from)))) {
      return Optional.of(
          several
              ? Type.PERSON
              : recognised.getOrDefault(run.to, Type.PERSON) == Type.PLACE
                  ? Type.PLACE
                  : Type.PERSON);
    }
    if (words.is(run.from, WordList.KNOWN_ORGANISATION)) {
      return Optional.of(Type.ORGANISATION);
    }
    if (NameLexicon.isIn(words.before(run.from), WordList.ROLE)
        || (several && words.isInitial(run.from))) {
      return Optional.of(Type.PERSON);
    }
    return several ? Optional.ofNullable(recognised.get(run.to)) : Optional.empty();
  }

  /** Returns what a name's neighbours suggest, or nothing if its words are no name after all. */
  private Optional<Type> likelyType(Run run) {
    if (isInstitutional(run)) {
      return Optional.empty();
    }
    Type model = recognised.get(run.to);
    if (model != null) {
      return Optional.of(model);
    }
    String before = words.before(run.from);
    boolean determined = WordList.DETERMINER.has(before) && !before.matches("that|her");
    boolean ordinary = words.isOrdinary(run.to) && !words.is(run.to, WordList.SURNAME);
    boolean cued = words.hasPersonCue(run.from) || words.hasPersonCue(run.to);
    if (words.is(run.to, WordList.PLACE)
        || (BEFORE_PLACE.contains(before)
            && !ordinary
            && !words.gap(run.to + 1).startsWith("'")
            && !words.isShouted(run.to))) {
      return Optional.of(Type.PLACE);
    }
    if (run.from == run.to
        && ordinary
        && !cued
        && lexicon.uses(words.key(run.to)) >= COMMON
        && (determined || words.gap(run.to + 1).matches(" \\d.*") || words.isInitial(run.to + 1))) {
      return Optional.empty();
    }
    if (determined
        || (words.isShouted(run.to) && run.from == run.to && words.key(run.to).length() < 5)) {
      return Optional.of(Type.NAME);
    }
    boolean employer =
        BEFORE_THING.contains(before)
            || (before.equals("for") && words.key(run.from - 2).startsWith("work"));
    if (employer && !cued && !words.gap(run.to + 1).startsWith("'")) {
      return Optional.of(Type.NAME);
    }
    boolean phrase =
        ordinary
            && words.isOrdinary(run.from)
            && (run.to > run.from || lexicon.uses(words.key(run.to)) >= COMMON);
    return Optional.of(cued || !phrase ? Type.PERSON : Type.NAME);
  }

  /** Returns whether the words only name a part of any firm, as "Human Resources" does. */
  private boolean isInstitutional(Run run) {
    for (int i = run.from; i <= run.to; i++) {
      if (!words.is(i, WordList.INSTITUTIONAL) && !words.key(i).equals("of")) {
        return false;
      }
    }
    return !(words.is(run.to, WordList.SURNAME) && words.hasPersonCue(run.to));
  }
}
