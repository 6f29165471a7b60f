package dev.ductus.detectors.identifiers;

import dev.ductus.Operators;
import dev.ductus.Span;
import dev.ductus.detectors.identifiers.Mention.MentionType;
import dev.ductus.detectors.identifiers.NameLexicon.WordList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Joins {@link NameWords} into names, and tells people from places and organisations. A model's
 * findings count as one more cue. A name that is found once is found everywhere.
 */
final class ProperNames {
  private static final int LONGEST_NAME = 8;
  private static final int LONGEST_ACRONYM = 4;
  private static final int LONGEST_SYLLABLE = 5;
  private static final Set<String> BEFORE_PLACE = Set.of("in", "near", "outside", "across");
  private static final Set<String> STARTS_PLACE =
      Set.of("lake", "mount", "port", "san", "los", "las", "new", "fort");
  private static final Set<String> BEFORE_THING =
      Set.of("at", "on", "via", "into", "use", "uses", "used", "using", "joined");

  /** The words of one name, from and to inclusive. */
  private record Run(int from, int to) {
    boolean isOneWord() {
      return from == to;
    }
  }

  private final CasedWords words;
  private final NameLexicon lexicon;
  private final Map<Integer, MentionType> recognised = new HashMap<>();
  private final BitSet named;

  /** Reads a text, given what a model found in it, in order. */
  ProperNames(CasedWords words, List<Mention> hints, NameLexicon lexicon, Operators kit) {
    this.words = words;
    this.lexicon = lexicon;
    int i = 0;
    for (Mention hint : hints) {
      for (; i < words.size() && words.span(i).start() < hint.end(); i++) {
        if (words.span(i).overlaps(hint.span())) {
          recognised.put(i, hint.type());
        }
      }
    }
    this.named = NameWords.find(words, recognised.keySet(), lexicon, kit);
  }

  /** Returns the names, disjoint and in order. */
  List<Mention> find() {
    Map<String, MentionType> known = typesByWord();
    for (int i = 0; i < words.size(); i++) {
      if (known.containsKey(words.key(i)) && isRepeat(i)) {
        named.set(i);
      }
    }
    List<Mention> found = new ArrayList<>();
    for (Run run : runs()) {
      Span span = words.span(run.from).union(words.span(run.to));
      Optional.ofNullable(run.isOneWord() ? known.get(words.key(run.to)) : null)
          .or(() -> evidentType(run))
          .or(() -> likelyType(run))
          .ifPresent(type -> found.add(new Mention(type, span)));
    }
    return found;
  }

  /** Returns the words that name something alone, each by the best evidence for it. */
  private Map<String, MentionType> typesByWord() {
    Map<String, MentionType> likely = new HashMap<>();
    Map<String, MentionType> evident = new HashMap<>();
    for (Run run : runs()) {
      Optional<MentionType> sure = evidentType(run);
      Map<String, MentionType> types = sure.isPresent() ? evident : likely;
      Optional<MentionType> type = sure.or(() -> likelyType(run));
      if (type.equals(Optional.of(MentionType.PERSON))) {
        words.name(run.from, run.to).words().forEach(key -> types.put(key, MentionType.PERSON));
      } else if (run.isOneWord() || !(words.isOrdinary(run.from) || words.isGivenName(run.from))) {
        type.ifPresent(thing -> types.putIfAbsent(words.key(run.from), thing));
      }
    }
    likely.putAll(evident);
    return likely;
  }

  private boolean isRepeat(int i) {
    return (words.isCapitalised(i) || words.key(i).length() > 3)
        && !words.touchesDigit(i)
        && !words.is(i, WordList.ROLE, WordList.HONORIFIC, WordList.INSTITUTIONAL)
        && words.isUsedAsName(i);
  }

  private List<Run> runs() {
    List<Run> runs = new ArrayList<>();
    int floor = 0;
    for (int first = named.nextSetBit(0); first >= 0; first = named.nextSetBit(floor)) {
      int from = first;
      while (from > floor && words.joins(from) && leads(from - 1)) {
        from--;
      }
      int to = first;
      for (int next = first + 1; next - first < LONGEST_NAME && adjoins(next); next++) {
        if (named.get(next)
            || isHyphenated(next)
            || (words.isInitial(next) && words.isGivenName(to))) {
          to = next;
        } else if (!bridges(next)) {
          break;
        }
      }
      runs.add(new Run(from, to));
      floor = to + 1;
    }
    return runs;
  }

  /** Returns whether a word is a title, a particle or an initial, and not the B of "Plan B". */
  private boolean leads(int i) {
    return words.isHonorific(i)
        || words.is(i, WordList.PARTICLE)
        || (words.isInitial(i) && !WordList.INSTITUTIONAL.has(words.before(i)));
  }

  private boolean adjoins(int i) {
    return words.joins(i) || (words.gap(i).equals(" & ") && !words.isGivenName(i));
  }

  private boolean isHyphenated(int i) {
    return words.gap(i).equals("-")
        && (words.isCapitalised(i)
            ? !words.is(i, WordList.CALENDAR)
            : words.key(i).length() <= LONGEST_SYLLABLE && !words.isOrdinary(i));
  }

  private boolean bridges(int i) {
    return words.is(i, WordList.PARTICLE)
        || (words.key(i).equals("of")
            && words.is(i - 1, WordList.ORGANISATION)
            && !words.isGivenName(i + 1));
  }

  /** Returns what a name's own words show it to be. */
  private Optional<MentionType> evidentType(Run run) {
    if (words.isHonorific(run.from)) {
      return Optional.of(MentionType.PERSON);
    }
    if (isInstitutional(run)) {
      return Optional.empty();
    }
    boolean given = words.isGivenName(run.from);
    boolean fullName = given && run.to == run.from + 1 && words.is(run.to, WordList.SURNAME);
    if (!run.isOneWord() && !fullName) {
      if (words.is(run.to, WordList.ORGANISATION) || words.key(run.from + 1).equals("of")) {
        return Optional.of(MentionType.ORGANISATION);
      }
      if (words.is(run.to, WordList.PLACE_WORD) || STARTS_PLACE.contains(words.key(run.from))) {
        return Optional.of(MentionType.PLACE);
      }
    }
    String before = words.before(run.from);
    boolean located = BEFORE_PLACE.contains(before) || recognised.get(run.to) == MentionType.PLACE;
    if (given && !(run.isOneWord() && located)) {
      return Optional.of(MentionType.PERSON);
    }
    if (words.is(run.from, WordList.KNOWN_ORGANISATION)) {
      return Optional.of(MentionType.ORGANISATION);
    }
    return WordList.ROLE.has(before) || words.isInitial(run.from)
        ? Optional.of(MentionType.PERSON)
        : Optional.empty();
  }

  /** Returns what a model or a name's neighbours suggest, or nothing if it is no name after all. */
  private Optional<MentionType> likelyType(Run run) {
    if (isInstitutional(run)) {
      return Optional.empty();
    }
    if (recognised.containsKey(run.to)) {
      return Optional.ofNullable(recognised.get(run.to));
    }
    String before = words.before(run.from);
    String last = words.key(run.to);
    boolean determined = words.isDetermined(run.from) && !before.equals("her");
    boolean ordinary = words.isOrdinary(run.to) && !words.is(run.to, WordList.SURNAME);
    boolean acronym =
        run.isOneWord() && words.isShouted(run.to) && last.length() <= LONGEST_ACRONYM;
    boolean possessive = words.gap(run.to + 1).startsWith("'");
    if (words.is(run.to, WordList.PLACE)
        || (BEFORE_PLACE.contains(before) && !ordinary && !possessive && !acronym)) {
      return Optional.of(MentionType.PLACE);
    }
    if (words.hasPersonCue(run.from) || words.hasPersonCue(run.to)) {
      return Optional.of(determined || acronym ? MentionType.NAME : MentionType.PERSON);
    }
    boolean common = ordinary && lexicon.isCommon(last);
    if (run.isOneWord() && common && (determined || words.isNumbered(run.to))) {
      return Optional.empty();
    }
    boolean used =
        BEFORE_THING.contains(before)
            || (before.equals("for") && words.key(run.from - 2).startsWith("work"));
    boolean phrase = run.isOneWord() ? common : ordinary && words.isOrdinary(run.from);
    return Optional.of(
        determined || acronym || phrase || (used && !possessive)
            ? MentionType.NAME
            : MentionType.PERSON);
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
