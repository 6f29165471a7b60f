package dev.ductus.detectors.identifiers;

import dev.ductus.Span;
import dev.ductus.detectors.identifiers.NameLexicon.WordList;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A folded text's words, with what their capitals and neighbours say of whether they are names. An
 * index outside the text stands for an empty word.
 */
final class CasedWords {
  /** A hyphen parts words, and so does the apostrophe of an ending, but not that of O'Neill. */
  private static final Pattern WORD =
      Pattern.compile(
          "(\\p{L}++(?:'(?!(?i:s|d|ll|ve|re|m)\\b)\\p{L}++){0,3}+)(?:'(?i:s|d|ll|ve|re|m)\\b)?+");

  private static final Pattern OPENING = Pattern.compile("[.!?:\\n\\t\"(\\[|•*>–—]| [-']");
  private static final Set<String> BEFORE_DATE =
      Set.of(
          "in",
          "on",
          "since",
          "until",
          "till",
          "during",
          "last",
          "next",
          "this",
          "early",
          "late",
          "mid",
          "every",
          "through",
          "throughout",
          "of",
          "before",
          "after",
          "between",
          "that");
  private static final Set<String> AFTER_SUBJECT = Set.of("who", "himself", "herself", "from");
  private static final int HEADING_WORDS = 2;
  private static final int WRAPPED_LINE = 50;

  private final String text;
  private final NameLexicon lexicon;
  private final List<Span> spans = new ArrayList<>();
  private final List<String> keys = new ArrayList<>();
  private final BitSet endings = new BitSet();
  private final BitSet headings = new BitSet();
  private final BitSet wrapped = new BitSet();

  /** Reads the words that lie outside {@code skipped}. */
  CasedWords(String text, BitSet skipped, NameLexicon lexicon) {
    this.text = text;
    this.lexicon = lexicon;
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      Cancellation.check();
      if (skipped.get(word.start(), word.end(1)).isEmpty()) {
        endings.set(size(), word.end() > word.end(1));
        spans.add(new Span(word.start(), word.end(1)));
        keys.add(FoldedText.key(word.group(1)));
      }
    }
    for (int from = 0, to = 1; from < size(); from = to++) {
      while (to < size() && gap(to).indexOf('\n') < 0) {
        to++;
      }
      headings.set(from, to, isHeading(from, to));
      wrapped.set(to, span(to - 1).end() - span(from).start() >= WRAPPED_LINE);
    }
  }

  private boolean isHeading(int from, int to) {
    boolean small = false;
    for (int i = from; i < to; i++) {
      if (!isCapitalised(i) && (key(i).length() > 5 || !NameLexicon.isFunctionWord(key(i)))) {
        return false;
      }
      small |= !isCapitalised(i);
    }
    // "Ask Hale." is a sentence.
    return to - from >= HEADING_WORDS
        && !(gap(to).matches("(?s)[.,?!].*") && (small || to - from < 4));
  }

  int size() {
    return spans.size();
  }

  Span span(int i) {
    return spans.get(i);
  }

  String key(int i) {
    return i >= 0 && i < size() ? keys.get(i) : "";
  }

  boolean is(int i, WordList... lists) {
    return NameLexicon.isIn(key(i), lists);
  }

  /** Returns what lies between a word and the one before. */
  String gap(int i) {
    if (i < 0 || i > size()) {
      return "";
    }
    return text.substring(
        i == 0 ? 0 : span(i - 1).end(), i == size() ? text.length() : span(i).start());
  }

  /** Returns the word before, if only a space parts them. */
  String before(int i) {
    return gap(i).equals(" ") ? key(i - 1) : "";
  }

  /** Returns the word after, if only a space parts them. */
  String after(int i) {
    return gap(i + 1).equals(" ") ? key(i + 1) : "";
  }

  boolean isCapitalised(int i) {
    return !key(i).isEmpty() && Character.isUpperCase(text.codePointAt(span(i).start()));
  }

  boolean isShouted(int i) {
    return key(i).length() > 1
        && isCapitalised(i)
        && span(i).of(text).chars().noneMatch(Character::isLowerCase);
  }

  /** Returns whether the word is a capital letter, and not the pronoun or the article. */
  boolean isInitial(int i) {
    return key(i).length() == 1
        && isCapitalised(i)
        && !touchesDigit(i)
        && (!NameLexicon.isFunctionWord(key(i)) || gap(i + 1).startsWith("."));
  }

  boolean touchesDigit(int i) {
    Span span = span(i);
    return (span.start() > 0 && Character.isDigit(text.charAt(span.start() - 1)))
        || (span.end() < text.length() && Character.isDigit(text.charAt(span.end())));
  }

  boolean isHonorific(int i) {
    return is(i, WordList.HONORIFIC) && (isCapitalised(i) || key(i).matches("mrs?|ms|dr|mx"));
  }

  /** Returns whether a word and the one before it can be parts of one name. */
  boolean joins(int i) {
    if (i <= 0 || i >= size()) {
      return false;
    }
    return switch (gap(i)) {
      case " ", "  ", "-" -> true;
      case "\n" -> wrapped.get(i);
      case ".", ". ", ".-" ->
          (key(i - 1).length() == 1 && !(isCapitalised(i) && key(i).length() > 1 && isFunction(i)))
              || key(i - 1).matches("mrs?|ms|mx|dr|prof|revd?|fr|st|sgt|capt|lt|col|gen|sen|gov");
      default -> false;
    };
  }

  boolean isFunction(int i) {
    return NameLexicon.isFunctionWord(key(i));
  }

  boolean isGivenName(int i) {
    return NameLexicon.isGivenName(key(i));
  }

  boolean isListedName(int i) {
    return isGivenName(i) || is(i, WordList.SURNAME);
  }

  boolean isTitled(int i) {
    return joins(i) && isHonorific(i - 1);
  }

  boolean isDetermined(int i) {
    return WordList.DETERMINER.has(before(i));
  }

  /** Returns whether a number or a letter follows, as in "Page 3" and "Plan B". */
  boolean isNumbered(int i) {
    return gap(i + 1).matches("(?s) \\d{1,3}(?!\\d).*")
        || (!after(i).isEmpty() && isInitial(i + 1));
  }

  boolean isOrdinary(int i) {
    return lexicon.isOrdinary(key(i));
  }

  boolean opensSentence(int i) {
    return i == 0 || (OPENING.matcher(gap(i)).find() && !joins(i)) || gap(i).matches("\\d+\\) ");
  }

  /** Returns whether the word has a capital that only being a name would explain. */
  boolean hasTellingCapital(int i) {
    return isCapitalised(i) && !isShouted(i) && !opensSentence(i) && !headings.get(i);
  }

  /** Returns whether a word of the calendar stands for a date here, as May need not. */
  boolean isDate(int i) {
    return is(i, WordList.CALENDAR)
        && (gap(i).matches("(?s).*\\d[ /-]?")
            || gap(i + 1).matches("(?s)[.,]?[ /-]?'?\\d.*")
            || BEFORE_DATE.contains(gap(i).equals("-") ? key(i - 1) : before(i))
            || before(i).matches("st|nd|rd|th")
            || isBesideCalendar(i));
  }

  private boolean isBesideCalendar(int i) {
    for (int step : new int[] {-1, 1}) {
      int other = key(i + step).matches("and|or|to") ? i + 2 * step : i + step;
      if (is(other, WordList.CALENDAR)
          && isCapitalised(other)
          && !(joins(other + 1)
              && hasTellingCapital(other + 1)
              && !is(other + 1, WordList.CALENDAR))
          && !(joins(i + 1) && hasTellingCapital(i + 1) && !is(i + 1, WordList.CALENDAR))
          && (other != i + step || gap(Math.max(i, other)).matches("[,/–-] ?"))) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether the words beside this one are those that stand beside a person's name. */
  boolean hasPersonCue(int i) {
    return isTitled(i)
        || NameLexicon.isIn(before(i), WordList.BEFORE_PERSON, WordList.ROLE)
        || precedesPersonVerb(i);
  }

  boolean precedesPersonVerb(int i) {
    return WordList.PERSON_DOES.has(after(i));
  }

  /** Returns whether a word that may be a name, such as Mark or Will, is used as one here. */
  boolean isUsedAsName(int i) {
    if (isDate(i)) {
      return false;
    }
    if (!isOrdinary(i) || isTitled(i)) {
      return true;
    }
    boolean determined = isDetermined(i);
    if (!isCapitalised(i)) {
      return !determined
          && !isFunction(i)
          && precedesPersonVerb(i)
          && (opensSentence(i) || NameLexicon.isFunctionWord(before(i)));
    }
    if (isNumbered(i) && !isGivenName(i)) {
      return false;
    }
    if (hasTellingCapital(i)) {
      return !(determined && is(i, WordList.CALENDAR));
    }
    if (isShouted(i) && !isShouted(i - 1) && !isShouted(i + 1) && !isFunction(i)) {
      return true;
    }
    return !determined && (hasPersonCue(i) || isSubject(i));
  }

  private boolean isSubject(int i) {
    String next = after(i);
    if (next.isEmpty()) {
      return endings.get(i)
          || (!gap(i + 1).startsWith("-") && (opensSentence(i) || !isFunction(i)));
    }
    // "Price rises" is likelier two nouns than "Mark works" is.
    boolean plural = next.endsWith("s") && !WordList.AUXILIARY.has(next) && !isGivenName(i);
    return (lexicon.isFiniteVerb(next) && !plural)
        || AFTER_SUBJECT.contains(next)
        || (next.matches("and|or") && isCapitalised(i + 2))
        || (lexicon.isAdverb(next) && lexicon.isFiniteVerb(after(i + 1)));
  }

  /** Returns the name that the words from {@code from} to {@code to}, inclusive, make. */
  PersonName name(int from, int to) {
    return PersonName.of(keys.subList(from, to + 1));
  }
}
