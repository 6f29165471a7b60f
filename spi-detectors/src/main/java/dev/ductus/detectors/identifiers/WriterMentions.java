package dev.ductus.detectors.identifiers;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.ductus.Span;
import dev.ductus.detectors.identifiers.Mention.Type;
import dev.ductus.detectors.identifiers.NameLexicon.WordList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds every form of a {@link WriterIdentity} in a text, and leaves other people's alone. */
final class WriterMentions {
  private static final Pattern PIECE =
      Pattern.compile("\\d++|\\p{IsIdeographic}|[\\p{L}&&[^\\p{IsIdeographic}]]++");
  private static final Cue WITHIN_FIGURE = Cue.before("\\p{Sc} ?|\\d[.,:/-]");
  private static final Cue STARTS_FIGURE =
      Cue.after("[.,:/-]\\d| ?%| (?:dollars|pounds|euros|units|items|people|times|tonne?s|hours)");
  private static final int WIDEST_GAP = 3;
  private static final int LONGEST_NAME = 6;

  private final String text;
  private final ScannedText scanned;
  private final WriterIdentity writer;
  private final NameLexicon lexicon;
  private final CasedWords words;
  private final List<PersonName> names;
  private final Set<String> logins;
  private final SetMultimap<String, PersonName> namesByWord = LinkedHashMultimap.create();
  private final Set<String> initials = new HashSet<>();

  private WriterMentions(
      ScannedText scanned, CasedWords words, WriterIdentity writer, NameLexicon lexicon) {
    this.text = scanned.text();
    this.scanned = scanned;
    this.words = words;
    this.writer = writer;
    this.lexicon = lexicon;
    this.names = new ArrayList<>(writer.names());
    this.logins = new HashSet<>(writer.logins());
    addNamesBehindLogins();
    for (PersonName name : names) {
      name.parts().forEach(part -> namesByWord.put(part, name));
      NameLexicon.otherForms(name.parts().get(0)).forEach(form -> namesByWord.put(form, name));
      initials.add(name.initials());
      name.logins().stream()
          .filter(login -> !lexicon.isKnown(login) && !NameLexicon.isGivenName(login))
          .forEach(logins::add);
    }
  }

  /** Returns the writer's identifiers, disjoint and in order. */
  static List<Mention> find(
      ScannedText scanned, CasedWords words, WriterIdentity writer, NameLexicon lexicon) {
    return new WriterMentions(scanned, words, writer, lexicon).find();
  }

  /** The login ssample shows who Sam Sample is, unless the writer's full name is known already. */
  private void addNamesBehindLogins() {
    if (logins.isEmpty() || names.stream().anyMatch(name -> name.words().size() > 1)) {
      return;
    }
    Set<PersonName> behind = new HashSet<>();
    for (int i = 1; i < words.size(); i++) {
      if (words.isCapitalised(i - 1)
          && words.isCapitalised(i)
          && words.joins(i)
          && isNamePart(i - 1)) {
        PersonName name = words.name(i - 1, i);
        if (name.logins().stream().anyMatch(logins::contains) && behind.add(name)) {
          names.add(name);
        }
      }
    }
  }

  private List<Mention> find() {
    List<Mention> ownNames = names();
    // What stands beside the writer's name is theirs, as in "Sam Sample (staff number 4471)".
    NavigableSet<Integer> ends = new TreeSet<>(ownNames.stream().map(Mention::end).toList());
    Predicate<Mention> besideName =
        found -> {
          Integer end = ends.floor(found.start());
          return end != null && Ownership.continues(text, end, found);
        };
    for (Mention own : Ownership.owned(text, scanned.patterned(), besideName)) {
      writer.add(own.type(), own.span().of(text));
    }
    logins.addAll(writer.logins());
    List<Mention> literals = literals();
    BitSet literal = Mention.cover(literals);
    List<Mention> ranked = new ArrayList<>();
    literals.stream().filter(found -> found.type() == Type.PHRASE).forEach(ranked::add);
    scanned.patterned().stream().filter(found -> isOwn(found, literal)).forEach(ranked::add);
    ranked.addAll(ownNames);
    // What lies within another person's address or number is not the writer's.
    BitSet patterned = Mention.cover(scanned.patterned());
    literals.stream().filter(found -> !found.touches(patterned)).forEach(ranked::add);
    return Mention.merged(ranked);
  }

  private boolean isOwn(Mention mention, BitSet literal) {
    String identifier = mention.span().of(text);
    Type type = mention.type();
    if (type == Type.ADDRESS) {
      return mention.touches(literal);
    }
    if (type == Type.ACCOUNT || (type == Type.CONTACT && TelephoneNumbers.isOne(identifier))) {
      return writer.hasNumber(type, identifier)
          || writer.literals().containsKey(FoldedText.key(identifier));
    }
    String owner = FoldedText.key(OnlineAddresses.owner(identifier));
    String letters = owner.replaceAll("\\d", "");
    return writer.literals().containsKey(FoldedText.key(identifier))
        || logins.contains(owner)
        || logins.contains(letters)
        || names.stream().anyMatch(name -> isMadeOf(name, letters));
  }

  /** Returns whether a login is a part of the name, holds all of it, or cuts its end short. */
  private static boolean isMadeOf(PersonName name, String login) {
    List<String> parts = name.words();
    String first = parts.get(0);
    String last = parts.get(parts.size() - 1);
    return name.has(login)
        || name.logins().contains(login)
        || (parts.size() > 1
            && (login.contains(first + last)
                || (login.startsWith(first) && last.startsWith(login.substring(first.length())))
                || (login.length() > 4 && (first.charAt(0) + last).startsWith(login))));
  }

  /** Finds the known identifiers and logins, whatever their case, spacing and punctuation. */
  private List<Mention> literals() {
    NavigableMap<String, Type> keys = new TreeMap<>(writer.literals());
    logins.forEach(login -> keys.putIfAbsent(login, Type.NETWORK));
    for (String digits : writer.telephones()) {
      keys.putIfAbsent(digits, Type.CONTACT);
      keys.putIfAbsent("0" + digits, Type.CONTACT);
      // Neighbours leave out the area's code.
      for (int length = 6; length < Math.min(digits.length(), 9); length++) {
        keys.putIfAbsent(digits.substring(digits.length() - length), Type.CONTACT);
      }
    }
    List<Mention> found = new ArrayList<>();
    List<MatchResult> pieces = keys.isEmpty() ? List.of() : PIECE.matcher(text).results().toList();
    for (int from = 0; from < pieces.size(); from++) {
      String key = "";
      Mention longest = null;
      for (int to = from; to < pieces.size(); to++) {
        key += pieces.get(to).group().toLowerCase(Locale.ROOT);
        String next = keys.ceilingKey(key);
        if (next == null
            || !next.startsWith(key)
            || (to > from && pieces.get(to).start() - pieces.get(to - 1).end() > WIDEST_GAP)) {
          break;
        }
        Type type = keys.get(key);
        Span span = new Span(pieces.get(from).start(), pieces.get(to).end());
        if (type != null && stands(key, type, span)) {
          boolean numbered =
              type == Type.NETWORK
                  && to + 1 < pieces.size()
                  && pieces.get(to + 1).start() == span.end();
          longest =
              new Mention(type, numbered ? new Span(span.start(), pieces.get(to + 1).end()) : span);
        }
      }
      if (longest != null) {
        found.add(longest);
      }
    }
    return found;
  }

  private boolean stands(String key, Type type, Span span) {
    if (type == Type.NETWORK) {
      return span.of(text).matches("[^\\s']+");
    }
    if (type == Type.PHRASE || !key.matches("\\d+")) {
      return true;
    }
    boolean regrouped =
        key.length() < 7 && span.length() > key.length() && !span.of(text).matches("[\\d -]+");
    return !regrouped && !WITHIN_FIGURE.marks(text, span) && !STARTS_FIGURE.marks(text, span);
  }

  private List<Mention> names() {
    List<Mention> found = new ArrayList<>();
    for (int i = 0; i < words.size() && !names.isEmpty(); i++) {
      if (isInitials(i)) {
        found.add(new Mention(Type.PERSON, words.span(i)));
      }
      if (!isOwnWord(i) || words.key(i).length() < 2) {
        continue;
      }
      // The writer's own words first, then whatever else belongs to the same name.
      int last = i;
      for (int next = i + 1; next <= i + LONGEST_NAME && links(next, i); next++) {
        if (isOwnWord(next)
            && words.key(next).length() > 1
            && !words.key(next).equals(words.key(last))
            && (words.isCapitalised(next) == words.isCapitalised(i)
                || !words.isOrdinary(next) && !words.isOrdinary(i))) {
          last = next;
        } else if (!words.is(next, WordList.PARTICLE)
            && !words.isInitial(next)
            && !isNamePart(next)) {
          break;
        }
      }
      int from = i;
      int to = last;
      boolean whole = last > i;
      while (i - from < LONGEST_NAME && words.joins(from) && precedes(from - 1, whole)) {
        from--;
      }
      while (to - last < LONGEST_NAME && words.joins(to + 1) && follows(to + 1, whole)) {
        to++;
      }
      if (from == to && isInitialAfterComma(to + 1)) {
        to++;
      }
      if (isWriter(from, to, i, whole)) {
        boolean stop =
            words.isInitial(to)
                && words.gap(to + 1).matches("\\.(?:,.*| )")
                && !words.isCapitalised(to + 1);
        found.add(
            new Mention(
                Type.PERSON,
                new Span(words.span(from).start(), words.span(to).end() + (stop ? 1 : 0))));
      }
      i = last;
    }
    return found;
  }

  /** Returns whether a word is the S of "Sample, S." */
  private boolean isInitialAfterComma(int i) {
    return words.gap(i).equals(", ")
        && words.isInitial(i)
        && !(words.joins(i + 1) && words.isCapitalised(i + 1))
        && initials.stream().anyMatch(own -> own.startsWith(words.key(i)));
  }

  private boolean isOwnWord(int i) {
    return namesByWord.containsKey(words.key(i));
  }

  private boolean isInitials(int i) {
    return words.isShouted(i)
        && !words.isShouted(i - 1)
        && !words.isShouted(i + 1)
        && !words.touchesDigit(i)
        && initials.contains(words.key(i))
        && !words.is(i, WordList.ABBREVIATION, WordList.PLACE, WordList.ROLE, WordList.HONORIFIC)
        && !words.isFunction(i)
        && !WordList.DETERMINER.has(words.before(i));
  }

  /** As {@link CasedWords#joins}, but also in a file's name, and in "Sample, Sam". */
  private boolean links(int i, int start) {
    if (words.joins(i)) {
      return true;
    }
    return i == start + 1
        && isOwnWord(i)
        && (words.gap(i).matches("[._+\\n]|%20")
            || (words.gap(i).equals(", ")
                && namesByWord.get(words.key(i)).stream()
                    .anyMatch(name -> name.parts().get(0).equals(words.key(i)))
                && !(words.joins(i + 1) && isNamePart(i + 1) && !isOwnWord(i + 1))));
  }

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
        && (NameLexicon.isGivenName(words.key(i))
            ? words.isCapitalised(i) || !words.isOrdinary(i)
            : !words.isOrdinary(i) && !words.is(i, WordList.PLACE, WordList.KNOWN_ORGANISATION));
  }

  private boolean follows(int i, boolean whole) {
    if (whole || words.gap(i).equals("-")) {
      return words.gap(i).equals("-") && isNamePart(i);
    }
    if (words.is(i, WordList.PARTICLE) && !words.isCapitalised(i)) {
      return words.joins(i + 1) && (isNamePart(i + 1) || words.is(i + 1, WordList.PARTICLE));
    }
    if (!words.isCapitalised(i)) {
      return !words.isCapitalised(i - 1)
          && NameLexicon.isGivenName(words.key(i - 1))
          && !words.isOrdinary(i);
    }
    return words.isInitial(i)
        || (isNamePart(i)
            && (words.hasTellingCapital(i)
                || words.is(i, WordList.SURNAME)
                || !words.isOrdinary(i)))
        || (words.hasTellingCapital(i)
            && words.is(i, WordList.ORGANISATION, WordList.PLACE_WORD)
            && !words.is(i, WordList.ROLE));
  }

  private boolean isNamePart(int i) {
    if (NameLexicon.isGivenName(words.key(i)) || words.is(i, WordList.SURNAME)) {
      return !words.isDate(i) && (words.isCapitalised(i) || !words.isOrdinary(i));
    }
    return words.isCapitalised(i)
        && !words.isFunction(i)
        && !words.touchesDigit(i)
        && !words.is(
            i,
            WordList.CALENDAR,
            WordList.ROLE,
            WordList.INSTITUTIONAL,
            WordList.PEOPLE,
            WordList.AFTER_NAME)
        && !(words.isShouted(i) && words.is(i, WordList.ABBREVIATION));
  }

  private boolean isWriter(int from, int to, int own, boolean whole) {
    PersonName used = words.name(from, to);
    if (from == to) {
      // The Unit Price is not Sam Price.
      boolean compound =
          words.isOrdinary(own)
              && !NameLexicon.isGivenName(words.key(own))
              && words.joins(own)
              && words.hasTellingCapital(own - 1)
              && !words.hasPersonCue(own)
              && !words.is(own - 1, WordList.CALENDAR)
              && !words.isFunction(own - 1);
      return !compound && (words.isUsedAsName(own) || isRareWord(own));
    }
    if (!whole && !words.isCapitalised(own) && words.isOrdinary(own) && !words.isHonorific(from)) {
      return false;
    }
    return namesByWord.get(words.key(own)).stream()
        .anyMatch(name -> name.answersTo(used) || isSurnameOf(name, used));
  }

  /** A surname such as "smith" is in the dictionary, yet seldom anything but a name. */
  private boolean isRareWord(int i) {
    return !NameLexicon.isGivenName(words.key(i))
        && !words.isFunction(i)
        && !words.is(i, WordList.CALENDAR)
        && lexicon.uses(words.key(i)) == 0
        && !WordList.DETERMINER.has(words.before(i))
        && (words.hasPersonCue(i) || words.is(i, WordList.SURNAME));
  }

  /** Where only the writer's surname is known, anyone who bears it may be the writer. */
  private static boolean isSurnameOf(PersonName name, PersonName used) {
    String surname = name.parts().get(0);
    return name.parts().size() == 1
        && !NameLexicon.isGivenName(surname)
        && used.parts().get(used.parts().size() - 1).equals(surname);
  }
}
