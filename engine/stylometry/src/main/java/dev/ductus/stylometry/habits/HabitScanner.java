package dev.ductus.stylometry.habits;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads a text once, as chunks between white space. It finds sentences by their marks alone, since
 * a trained splitter would hide the very slips that are counted here.
 */
final class HabitScanner {
  private static final int LONGEST_EMOTICON = 8;
  private static final Pattern EMOTICON =
      Pattern.compile(
          "(?:[>O}]?[:;=]['’]?[-o^]?(?:[()\\]\\[DPpOo|*@$]+|[/\\\\3SsXxcb])|[xX]-?D+|[8B]-\\)|</?3+"
              + "|[(\\[]-?[:;=]|D:|\\)-?:|\\^[-_.]*\\^|[-oO0T>;*x@]_+[-oO0T<>;*x@]|[oO>-]\\.[O<>-])"
              + "[.,!]?$");
  private static final Pattern DOTTED = Pattern.compile("(?:\\p{L}\\.){2,6}");
  private static final Pattern BULLET = Pattern.compile("[-*•]|\\d{1,2}[.)]");
  private static final Set<String> TITLES = WordScanner.words("mr mrs ms dr prof st vs");
  private static final Set<String> OPENERS =
      WordScanner.words(
          "well yes yeah also however actually honestly oh ok okay sure unfortunately anyway plus"
              + " besides instead obviously personally basically meanwhile again therefore");
  private static final String APOSTROPHES = "'’´`";
  private static final String CLOSERS = "\"'”’)]*_";

  private final String text;
  private final HabitCounter tally = new HabitCounter();
  private int words;
  private int sentenceWords;

  /** The last word, folded. */
  private String previous = "";

  /** The last mark since that word, not counting closing quotes, or 0. */
  private char mark;

  private boolean ellipsis;

  HabitScanner(String text) {
    this.text = text;
  }

  Habits scan() {
    int at = space(text.startsWith("\uFEFF") ? 1 : 0, true);
    while (at < text.length()) {
      int end = at;
      while (end < text.length() && !isSpace(text.charAt(end))) {
        end++;
      }
      chunk(at, end);
      at = space(end, false);
    }
    return tally.finish(words);
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  private int space(int start, boolean leading) {
    int end = start;
    int breaks = 0;
    for (; end < text.length() && isSpace(text.charAt(end)); end++) {
      breaks += text.charAt(end) == '\n' ? 1 : 0;
      tally.addIf(text.charAt(end) > 127, TypingHabit.UNUSUAL_SPACE);
    }
    boolean last = end == text.length();
    boolean stopped = mark == '.' || mark == '?' || mark == '!';
    if (!last && (leading || breaks > 0)) {
      tally.addIf(end > start && text.charAt(end - 1) != '\n', TypingHabit.INDENT);
      bullet(end);
    }
    if (leading) {
      return end;
    }
    if (last || breaks > 0) {
      tally.addIf(end > start && text.charAt(start) == ' ', TypingHabit.TRAILING_SPACE);
      tally.addIf(!last, TypingHabit.LINE_BREAK);
      tally.addIf(!last && breaks > 1, TypingHabit.BLANK_LINE);
      if (!last && breaks == 1 && !stopped && mark != ':') {
        tally.add(TypingHabit.WRAPPED_LINE);
      } else {
        if (last || breaks > 1) {
          endParagraph();
        }
        endSentence();
      }
    } else {
      tally.addIf(
          end - start > 1, stopped ? TypingHabit.TWO_SPACES_AFTER_STOP : TypingHabit.EXTRA_SPACE);
      if (stopped && !(ellipsis && Character.isLowerCase(text.charAt(end)))) {
        endSentence();
      }
    }
    return end;
  }

  private void bullet(int at) {
    var matcher = BULLET.matcher(text).region(at, text.length());
    tally.addIf(
        matcher.lookingAt() && PunctuationScanner.charAt(text, matcher.end()) == ' ',
        TypingHabit.LIST_ITEM);
  }

  private void endParagraph() {
    tally.add(
        switch (mark) {
          case '.' -> ellipsis ? TypingHabit.FINAL_ELLIPSIS : TypingHabit.FINAL_STOP;
          case '…' -> TypingHabit.FINAL_ELLIPSIS;
          case '?' -> TypingHabit.FINAL_QUESTION;
          case '!' -> TypingHabit.FINAL_EXCLAMATION;
          case ':' -> TypingHabit.FINAL_COLON;
          default -> TypingHabit.NO_FINAL_MARK;
        });
  }

  private void endSentence() {
    if (sentenceWords > 0) {
      tally.add(TypingHabit.SENTENCE);
      tally.addIf(sentenceWords <= 7, TypingHabit.SHORT_SENTENCE);
      tally.addIf(sentenceWords >= 25, TypingHabit.LONG_SENTENCE);
      tally.addIf(sentenceWords >= 40, TypingHabit.VERY_LONG_SENTENCE);
    }
    sentenceWords = 0;
  }

  private void chunk(int start, int end) {
    boolean plain = true;
    for (int i = start; plain && i < end; i++) {
      plain = Character.isLetter(text.charAt(i));
    }
    int stop = end;
    if (!plain || (end - start < 5 && text.charAt(end - 1) == 'D')) {
      String chunk = text.substring(start, end);
      if (isLink(chunk)) {
        tally.add(TypingHabit.LINK);
        mark = chunk.endsWith(".") ? '.' : '/';
        ellipsis = false;
        return;
      }
      stop = start + emoticonStart(chunk);
      tally.addIf(stop < end, TypingHabit.EMOTICON);
    }
    int at = start;
    while (at < stop) {
      at = Character.isLetterOrDigit(text.codePointAt(at)) ? word(at, stop) : mark(at);
    }
  }

  private static boolean isLink(String chunk) {
    int at = chunk.indexOf('@');
    return chunk.contains("://")
        || chunk.startsWith("www.")
        || (at > 0 && chunk.indexOf('.', at) > at + 1);
  }

  /** Returns where an emoticon ends the chunk, or the chunk's length. */
  private static int emoticonStart(String chunk) {
    int length = chunk.length();
    var matcher = EMOTICON.matcher(chunk).region(Math.max(0, length - LONGEST_EMOTICON), length);
    if (!matcher.find()) {
      return length;
    }
    int start = matcher.start();
    boolean joined = start > 0 && Character.isLetterOrDigit(chunk.charAt(start - 1));
    return !joined || ":;".indexOf(chunk.charAt(start)) >= 0 ? start : length;
  }

  private int mark(int at) {
    char c = text.charAt(at);
    int end = PunctuationScanner.count(text, at, tally);
    boolean stopped = ".?!".indexOf(mark) >= 0;
    if (!stopped || CLOSERS.indexOf(c) < 0) {
      mark = c == '.' && TITLES.contains(previous) ? '_' : c;
      ellipsis = c == '.' && end - at > 1;
    }
    return end;
  }

  private int word(int start, int limit) {
    int end = start;
    if (PunctuationScanner.charAt(text, start + 1) == '.') {
      var dotted = DOTTED.matcher(text).region(start, limit);
      if (dotted.lookingAt()) {
        tally.add(TypingHabit.DOTTED_ABBREVIATION);
        accept("");
        mark = dotted.end() == text.length() ? '.' : 0;
        return dotted.end();
      }
    }
    while (end < limit && (continues(text.codePointAt(end)) || joins(end, limit))) {
      char c = text.charAt(end);
      tally.addIf(c == '\'', TypingHabit.STRAIGHT_APOSTROPHE);
      tally.addIf(c == '’', TypingHabit.CURLY_APOSTROPHE);
      tally.addIf(c == '´' || c == '`', TypingHabit.ACCENT_APOSTROPHE);
      end += Character.charCount(text.codePointAt(end));
    }
    String word = text.substring(start, end);
    String folded =
        word.toLowerCase(Locale.ROOT).replace('’', '\'').replace('´', '\'').replace('`', '\'');
    WordScanner.count(word, folded, mark == 0 ? previous : "", sentenceWords == 0, tally);
    if (sentenceWords == 0) {
      opening(word, folded);
    } else {
      commas(folded);
    }
    accept(folded);
    return end;
  }

  private static boolean continues(int c) {
    return Character.isLetterOrDigit(c) || Character.getType(c) == Character.NON_SPACING_MARK;
  }

  private boolean joins(int at, int limit) {
    char c = text.charAt(at);
    char next = at + 1 < limit ? text.charAt(at + 1) : ' ';
    return (APOSTROPHES.indexOf(c) >= 0 && Character.isLetter(next))
        || ((c == '.' || c == ',')
            && Character.isDigit(next)
            && Character.isDigit(text.charAt(at - 1)));
  }

  private void accept(String folded) {
    words++;
    sentenceWords++;
    previous = folded;
    mark = 0;
    ellipsis = false;
  }

  private void opening(String word, String folded) {
    tally.addIf(Character.isLowerCase(word.charAt(0)), TypingHabit.LOWER_CASE_START);
    tally.addIf(Character.isUpperCase(word.charAt(0)), TypingHabit.CAPITAL_START);
    switch (folded) {
      case "and", "but", "so", "or" -> tally.add(TypingHabit.OPENS_WITH_CONJUNCTION);
      case "the", "a", "an" -> tally.add(TypingHabit.OPENS_WITH_ARTICLE);
      default ->
          tally.addIf(folded.equals("i") || folded.startsWith("i'"), TypingHabit.OPENS_WITH_I);
    }
  }

  private void commas(String folded) {
    boolean comma = mark == ',';
    if (sentenceWords == 1) {
      tally.addIf(comma, TypingHabit.COMMA_AFTER_OPENER);
      tally.addIf(mark == 0 && OPENERS.contains(previous), TypingHabit.NO_COMMA_AFTER_OPENER);
      return;
    }
    switch (folded) {
      case "and", "or" -> tally.addIf(comma, TypingHabit.COMMA_BEFORE_AND);
      case "but" ->
          tally.add(comma ? TypingHabit.COMMA_BEFORE_BUT : TypingHabit.NO_COMMA_BEFORE_BUT);
      case "which", "so", "because" -> tally.addIf(comma, TypingHabit.COMMA_BEFORE_CLAUSE);
      case "i", "you", "he", "she", "it", "we", "they", "it's", "i'm", "they're", "that's" ->
          tally.addIf(comma, TypingHabit.COMMA_BEFORE_PRONOUN);
      default -> {}
    }
  }
}
