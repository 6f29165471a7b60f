package dev.ductus.detectors.identifiers;

import dev.ductus.Span;
import dev.ductus.detectors.identifiers.Mention.MentionType;
import dev.ductus.detectors.identifiers.NameLexicon.WordList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the writer's name in each of its forms. A word of it is widened to the whole name that it
 * stands in, which may turn out to be a namesake's.
 */
final class WriterNames {
  private static final int LONGEST_NAME = 6;

  /** A word with fewer uses in WordNet's corpus is seldom anything but a name. */
  private static final int RARE = 3;

  private final CasedWords words;
  private final NameLexicon lexicon;
  private final PersonIndex writer;
  private final Set<String> initials;
  private final Set<String> stated;

  WriterNames(CasedWords words, WriterIdentity identity, NameLexicon lexicon) {
    this.words = words;
    this.lexicon = lexicon;
    List<PersonName> names = new ArrayList<>(identity.names());
    if (names.stream().allMatch(name -> name.words().size() == 1)) {
      names.addAll(fullNames(Set.copyOf(names), identity.logins()));
    }
    this.stated = identity.statedWords();
    this.writer = new PersonIndex(names);
    this.initials = names.stream().map(PersonName::initials).collect(Collectors.toSet());
  }

  /** Finds "Sam Sample" by the login ssample, or on a line of its own in a letter signed "Sam". */
  private List<PersonName> fullNames(Set<PersonName> partial, Set<String> logins) {
    List<PersonName> found = new ArrayList<>();
    for (int i = 1; i < words.size() && !(partial.isEmpty() && logins.isEmpty()); i++) {
      if (words.isCapitalised(i - 1)
          && words.isCapitalised(i)
          && words.joins(i)
          && isNamePart(i - 1)) {
        PersonName name = words.name(i - 1, i);
        boolean alone =
            (i == 1 || words.gap(i - 1).endsWith("\n")) && words.gap(i + 1).startsWith("\n");
        if (name.logins().stream().anyMatch(logins::contains)
            || (alone && isNamePart(i) && partial.contains(words.name(i - 1, i - 1)))) {
          found.add(name);
        }
      }
    }
    return found;
  }

  /** Returns the writer's fullest names. */
  List<PersonName> names() {
    return writer.people();
  }

  List<Mention> find() {
    Map<Span, PersonName> own = new LinkedHashMap<>();
    List<PersonName> namesakes = new ArrayList<>();
    for (int i = 0; i < words.size() && !names().isEmpty(); i++) {
      if (isInitials(i) || isFamily(i)) {
        own.put(words.span(i), words.name(i, i));
      } else if (isOwnWord(i)) {
        int last = lastOwnWord(i);
        boolean whole = last > i;
        int from = i;
        while (i - from < LONGEST_NAME && words.joins(from) && precedes(from - 1, whole)) {
          from--;
        }
        int to = last;
        while (to - last < LONGEST_NAME && words.joins(to + 1) && follows(to + 1, whole)) {
          to++;
        }
        boolean oneName = from == to || (from + 1 == to && words.gap(to).equals("-"));
        to += oneName && isInitialAfterComma(to + 1) ? 1 : 0;
        PersonName used = words.name(from, to);
        boolean plainWord =
            !whole && !words.isCapitalised(i) && !words.isHonorific(from) && words.isOrdinary(i);
        if (from == to ? standsAlone(i) : !plainWord && isWriter(used)) {
          own.put(span(from, to), used);
        } else if (from < to) {
          namesakes.add(used);
        }
        i = last;
      }
    }
    // Mr Sample is the Tom Sample of the text, unless the writer is known to be a man too.
    PersonIndex others = new PersonIndex(namesakes);
    own.values().removeIf(used -> bears(others, used) && !bears(writer, used));
    return own.keySet().stream().map(span -> new Mention(MentionType.PERSON, span)).toList();
  }

  private static boolean bears(PersonIndex people, PersonName titled) {
    return people
        .find(titled, person -> person.answersTo(titled) && person.suits(titled.honorific()))
        .isPresent();
  }

  private Span span(int from, int to) {
    boolean stop =
        words.isInitial(to)
            && words.gap(to + 1).matches("\\.(?:,.*| )")
            && !words.isCapitalised(to + 1);
    return new Span(words.span(from).start(), words.span(to).end() + (stop ? 1 : 0));
  }

  /** Returns the last of the writer's words in the name that one of them starts. */
  private int lastOwnWord(int first) {
    int last = first;
    for (int next = first + 1; next <= first + LONGEST_NAME && links(next, first); next++) {
      if (isOwnWord(next)
          && !words.key(next).equals(words.key(last))
          && (words.isCapitalised(next) == words.isCapitalised(first)
              || !(words.isOrdinary(next) || words.isOrdinary(first)))) {
        last = next;
      } else if (!words.is(next, WordList.PARTICLE)
          && !words.isInitial(next)
          && !isNamePart(next)) {
        break;
      }
    }
    return last;
  }

  private boolean isOwnWord(int i) {
    return words.key(i).length() > 1 && writer.hasWord(words.key(i));
  }

  /** Returns whether a word is the plural in "the Samples". */
  private boolean isFamily(int i) {
    String key = words.key(i);
    return key.endsWith("s")
        && words.before(i).equals("the")
        && !isOwnWord(i)
        && writer.hasWord(key.substring(0, key.length() - 1))
        && words.hasTellingCapital(i)
        && lexicon.uses(key) < RARE;
  }

  private boolean isInitials(int i) {
    return initials.contains(words.key(i))
        && words.isShouted(i)
        && !words.isShouted(i - 1)
        && !words.isShouted(i + 1)
        && !words.touchesDigit(i)
        && !words.is(i, WordList.ABBREVIATION, WordList.PLACE, WordList.ROLE, WordList.HONORIFIC)
        && !words.isFunction(i)
        && !words.isDetermined(i);
  }

  /** Returns whether a word is the S of "Sample, S." */
  private boolean isInitialAfterComma(int i) {
    return words.gap(i).equals(", ")
        && words.isInitial(i)
        && !(words.joins(i + 1) && words.isCapitalised(i + 1))
        && initials.stream().anyMatch(own -> own.startsWith(words.key(i)));
  }

  /** As {@link CasedWords#joins}, but also in a file's name, and in "Sample, Sam". */
  private boolean links(int i, int first) {
    if (words.joins(i) || i > first + 1 || !isOwnWord(i)) {
      return words.joins(i);
    }
    return words.gap(i).matches("[._+\\n]|%20")
        || (words.gap(i).equals(", ")
            && writer
                .find(words.name(i, i), name -> name.parts().get(0).equals(words.key(i)))
                .isPresent()
            && !(words.joins(i + 1) && isNamePart(i + 1) && !isOwnWord(i + 1)));
  }

  /** A {@code whole} name, with two of the writer's words, takes little more than a title. */
  private boolean precedes(int i, boolean whole) {
    if (words.isHonorific(i)
        || (words.isInitial(i) && (words.gap(i + 1).contains(".") || !whole))) {
      return true;
    }
    if (words.isHonorific(i + 1)) {
      return false;
    }
    if (words.is(i, WordList.PARTICLE) && !words.isFunction(i)) {
      return !whole || words.isCapitalised(i);
    }
    if (whole) {
      return words.gap(i + 1).equals("-") && isNamePart(i);
    }
    return isNamePart(i)
        && (words.isGivenName(i)
            || !(words.isOrdinary(i) || words.is(i, WordList.PLACE, WordList.KNOWN_ORGANISATION)));
  }

  private boolean follows(int i, boolean whole) {
    if (whole || words.gap(i).equals("-")) {
      return words.gap(i).equals("-") && isNamePart(i);
    }
    if (words.isCapitalised(i)) {
      boolean telling = words.hasTellingCapital(i);
      return words.isInitial(i)
          || (isNamePart(i) && (telling || words.is(i, WordList.SURNAME) || !words.isOrdinary(i)))
          || (telling && words.is(i, WordList.ORGANISATION, WordList.PLACE_WORD));
    }
    if (words.is(i, WordList.PARTICLE)) {
      return words.joins(i + 1) && (isNamePart(i + 1) || words.is(i + 1, WordList.PARTICLE));
    }
    return !words.isCapitalised(i - 1) && words.isGivenName(i - 1) && !words.isOrdinary(i);
  }

  private boolean isNamePart(int i) {
    if (words.isListedName(i)) {
      return !words.isDate(i) && (words.isCapitalised(i) || !words.isOrdinary(i));
    }
    return words.isCapitalised(i)
        && !words.isFunction(i)
        && !words.touchesDigit(i)
        && !words.is(i, WordList.CALENDAR, WordList.ROLE, WordList.INSTITUTIONAL)
        && !words.is(i, WordList.PEOPLE, WordList.AFTER_NAME)
        && !(words.isShouted(i) && words.is(i, WordList.ABBREVIATION));
  }

  /** Returns whether one word of the writer's name, with no other beside it, means the writer. */
  private boolean standsAlone(int i) {
    if (words.gap(i + 1).equals(" & ") && words.is(i + 1, WordList.ORGANISATION)) {
      return false;
    }
    if (!words.isOrdinary(i)) {
      return !words.isDate(i);
    }
    // "The Unit Price" and "the Finance Bill" name nobody.
    if (words.joins(i)
        && words.hasTellingCapital(i - 1)
        && !words.hasPersonCue(i)
        && !words.is(i - 1, WordList.CALENDAR)
        && !words.isFunction(i - 1)) {
      return false;
    }
    return words.isUsedAsName(i)
        || (!words.isGivenName(i)
            && !words.isFunction(i)
            && !words.isDetermined(i)
            && lexicon.uses(words.key(i)) < RARE
            && (words.isCapitalised(i) || words.hasPersonCue(i) || words.is(i, WordList.SURNAME)));
  }

  private boolean isWriter(PersonName used) {
    // Where only the writer's surname is known, anyone who bears it may be the writer.
    List<String> surname = used.parts().subList(used.parts().size() - 1, used.parts().size());
    return writer.find(used).isPresent()
        || used.parts().stream().anyMatch(stated::contains)
        || (!NameLexicon.isGivenName(surname.get(0))
            && writer.find(used, name -> name.parts().equals(surname)).isPresent());
  }
}
