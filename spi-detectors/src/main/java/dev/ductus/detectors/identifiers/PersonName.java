package dev.ductus.detectors.identifiers;

import com.google.common.base.Splitter;
import dev.ductus.detectors.identifiers.NameLexicon.WordList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A person's name, or the part of one that a text uses.
 *
 * @param parts the {@linkplain FoldedText#key keys} of its words and initials, less any particle
 * @param honorific the key of its title, or nothing
 */
record PersonName(List<String> parts, String honorific) {
  private static final int MOST_WORDS = 6;
  private static final Pattern SHAPE = Pattern.compile("\\p{L}[\\p{L}\\p{M}'., -]{0,80}");
  private static final Pattern INVERTED = Pattern.compile("([^,]+), ?([^,]+)");
  private static final Splitter WORDS = Splitter.onPattern("[ .,-]").omitEmptyStrings();

  static PersonName of(List<String> keys) {
    List<String> parts = new ArrayList<>(keys);
    String honorific = "";
    while (parts.size() > 1 && WordList.HONORIFIC.has(parts.get(0))) {
      honorific = parts.remove(0);
    }
    for (int i = parts.size() - 2; i >= 0; i--) {
      if (WordList.PARTICLE.has(parts.get(i))
          && !(i == 0 && NameLexicon.isGivenName(parts.get(0)))) {
        parts.remove(i);
      }
    }
    return new PersonName(List.copyOf(parts), honorific);
  }

  /**
   * Reads folded words that stand where a name should, such as "Sample, Dr Sam". It returns nothing
   * for a job, a firm, a program or a phrase.
   */
  static Optional<PersonName> parse(String field, NameLexicon lexicon) {
    if (!SHAPE.matcher(field).matches()) {
      return Optional.empty();
    }
    Matcher inverted = INVERTED.matcher(field);
    boolean turned =
        inverted.matches() && !WordList.AFTER_NAME.has(FoldedText.key(inverted.group(2)));
    List<String> words =
        WORDS.splitToList(turned ? inverted.group(2) + " " + inverted.group(1) : field);
    List<String> keys = words.stream().map(FoldedText::key).collect(Collectors.toList());
    while (keys.size() > 2 && WordList.AFTER_NAME.has(keys.get(keys.size() - 1))) {
      keys.remove(keys.size() - 1);
    }
    while (keys.size() > 1 && WordList.ROLE.has(keys.get(0))) {
      keys.remove(0);
    }
    PersonName name = of(keys);
    List<String> full = name.words();
    if (name.parts.size() > MOST_WORDS || full.isEmpty()) {
      return Optional.empty();
    }
    boolean given = NameLexicon.isGivenName(name.parts.get(0)) || !name.honorific.isEmpty();
    if (!given && NameLexicon.isIn(name.parts.get(0), WordList.PLACE, WordList.PEOPLE)) {
      return Optional.empty();
    }
    boolean capitals = Character.isUpperCase(words.get(words.size() - 1).codePointAt(0));
    boolean initialled = name.parts.size() > full.size() && field.contains(".");
    for (String word : full) {
      boolean listed = NameLexicon.isGivenName(word) || WordList.SURNAME.has(word);
      boolean surname = given && full.size() == 2 && capitals;
      if (!listed
          && (NameLexicon.isIn(word, WordList.GENERIC, WordList.HONORIFIC)
              || (WordList.ABBREVIATION.has(word) && !(given && capitals && word.length() == 2))
              || NameLexicon.isIn(word, WordList.ROLE, WordList.ORGANISATION, WordList.CALENDAR)
              || WordList.INSTITUTIONAL.has(word)
              || (NameLexicon.isFunctionWord(word) && !(surname && word.length() == 2))
              || (!capitals
                  && lexicon.isOrdinary(word)
                  && (full.size() == 1
                      || NameLexicon.isFunctionWord(word)
                      || lexicon.uses(word) > 0))
              || (!given && word.endsWith("s") && lexicon.isOrdinary(word)))) {
        return Optional.empty();
      }
    }
    boolean nameLike =
        given
            || initialled
            || full.stream()
                .anyMatch(
                    word ->
                        NameLexicon.isGivenName(word)
                            || (WordList.SURNAME.has(word) && capitals)
                            || !lexicon.isOrdinary(word));
    return nameLike ? Optional.of(name) : Optional.empty();
  }

  /** Returns the parts that are not initials. */
  List<String> words() {
    return parts.stream().filter(part -> part.length() > 1).toList();
  }

  /** Returns whether the words are a name wherever they stand. */
  boolean isEvident(NameLexicon lexicon) {
    String first = parts.get(0);
    if (parts.size() == 1) {
      return !honorific.isEmpty()
          || (NameLexicon.isGivenName(first) && !WordList.CALENDAR.has(first));
    }
    return NameLexicon.isGivenName(first)
        || first.length() == 1
        || !honorific.isEmpty()
        || words().stream().noneMatch(word -> lexicon.isOrdinary(word) || WordList.PLACE.has(word));
  }

  String initials() {
    return parts.stream().map(part -> part.substring(0, 1)).collect(Collectors.joining());
  }

  /** Returns whether a word is a part of this name, or a short or long form of its first part. */
  boolean has(String word) {
    return parts.contains(word) || NameLexicon.otherForms(parts.get(0)).contains(word);
  }

  /** Returns whether {@code used} can stand for this name, as Ms Sample or S. Sample can. */
  boolean answersTo(PersonName used) {
    long shared = used.words().stream().filter(this::has).count();
    if (shared == 0 || isRuledOutBy(used.honorific)) {
      return false;
    }
    String first = used.parts.get(0);
    String last = used.parts.get(used.parts.size() - 1);
    if (shared > 1 && has(first) && has(last)) {
      return true;
    }
    // A middle initial may be one that this name does not show.
    return used.words().stream().allMatch(word -> has(word) || parts.contains(word.substring(0, 1)))
        && (first.length() > 1 || parts.size() == 1 || parts.get(0).startsWith(first))
        && (last.length() > 1
            || parts.size() == 1
            || initials().contains(last)
            || initials().startsWith(used.initials().substring(1, 2)));
  }

  /** Mr Sample is not Jane Sample. */
  private boolean isRuledOutBy(String title) {
    return (WordList.MALE_HONORIFIC.has(title) && isFemale())
        || (WordList.FEMALE_HONORIFIC.has(title) && isMale());
  }

  /** Returns whether a title shows a sex, and this name shows the same. */
  boolean suits(String title) {
    return (WordList.MALE_HONORIFIC.has(title) && isMale())
        || (WordList.FEMALE_HONORIFIC.has(title) && isFemale());
  }

  private boolean isFemale() {
    return WordList.FEMALE_HONORIFIC.has(honorific)
        || (parts.size() > 1 && WordList.FEMALE.has(parts.get(0)));
  }

  private boolean isMale() {
    return WordList.MALE_HONORIFIC.has(honorific)
        || (parts.size() > 1 && WordList.MALE.has(parts.get(0)));
  }

  /** Returns the logins that systems commonly make of this name. */
  Set<String> logins() {
    Set<String> logins = new HashSet<>();
    String last = parts.get(parts.size() - 1);
    if (parts.size() > 1 && last.length() > 1) {
      String rest = String.join("", parts.subList(1, parts.size()));
      Set<String> firsts = new HashSet<>(NameLexicon.otherForms(parts.get(0)));
      firsts.add(parts.get(0));
      for (String first : firsts) {
        Collections.addAll(
            logins, first + last, first + rest, last + first, first + last.charAt(0));
      }
      String initial = initials().substring(0, 1);
      Collections.addAll(
          logins,
          initial + last,
          initial + rest,
          last + initial,
          initials().substring(0, parts.size() - 1) + last);
    }
    logins.removeIf(login -> login.length() < 4);
    return logins;
  }
}
