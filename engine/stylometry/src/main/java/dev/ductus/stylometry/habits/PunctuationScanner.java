package dev.ductus.stylometry.habits;

import org.jspecify.annotations.Nullable;

/** Finds the habits that show in a punctuation mark or symbol and its neighbours. */
final class PunctuationScanner {
  private PunctuationScanner() {}

  /** Counts the mark, or the run of marks, that starts at {@code at}, and returns its end. */
  static int count(String text, int at, HabitCounter tally) {
    int c = text.codePointAt(at);
    int end = at + Character.charCount(c);
    char before = charAt(text, at - 1);
    switch (c) {
      case '.' -> {
        end = skip(text, at, ".");
        tally.add(
            switch (end - at) {
              case 1 -> TypingHabit.STOP;
              case 2 -> TypingHabit.TWO_DOTS;
              case 3 -> TypingHabit.THREE_DOTS;
              default -> TypingHabit.MANY_DOTS;
            });
      }
      case '?', '!' -> {
        end = skip(text, at, "?!");
        tally.add(c == '?' ? TypingHabit.QUESTION : TypingHabit.EXCLAMATION);
        tally.addIf(end - at > 1, TypingHabit.REPEATED_MARK);
      }
      case '-' -> {
        end = skip(text, at, "-");
        boolean joins =
            Character.isLetterOrDigit(before) && Character.isLetterOrDigit(charAt(text, end));
        tally.add(
            end - at > 1
                ? TypingHabit.DOUBLE_HYPHEN
                : joins ? TypingHabit.HYPHEN : TypingHabit.SPACED_HYPHEN);
      }
      case '\'', '‘', '’' -> {
        tally.addIf(!Character.isLetter(before), TypingHabit.SINGLE_QUOTE);
        tally.add(c == '\'' ? TypingHabit.STRAIGHT_APOSTROPHE : TypingHabit.CURLY_APOSTROPHE);
      }
      case '"', '“', '”', '„' -> {
        tally.add(c == '"' ? TypingHabit.STRAIGHT_QUOTE : TypingHabit.CURLY_QUOTE);
        tally.addIf(before == '.' || before == ',', TypingHabit.MARK_INSIDE_QUOTE);
        tally.addIf(".,".indexOf(charAt(text, end)) >= 0, TypingHabit.MARK_OUTSIDE_QUOTE);
      }
      case '#', '@' -> {
        boolean tag = before == ' ' && Character.isLetter(charAt(text, end));
        tally.add(tag ? TypingHabit.TAG : TypingHabit.SYMBOL);
      }
      default -> {
        TypingHabit habit = alone(c);
        if (habit != null) {
          tally.add(habit);
        }
        if (c < 128 && habit != TypingHabit.PARENTHESIS) {
          // A ruled line is one decision, however long it is.
          end = skip(text, at, Character.toString(c));
        }
      }
    }
    if (".,;:?!".indexOf(c) >= 0 && (c != '.' || end == at + 1)) {
      char after = charAt(text, end);
      tally.addIf(at > 0 && before == ' ' && after == ' ', TypingHabit.SPACE_BEFORE_MARK);
      tally.addIf(
          Character.isLowerCase(before) && Character.isLetter(after),
          TypingHabit.NO_SPACE_AFTER_MARK);
    }
    return end;
  }

  private static @Nullable TypingHabit alone(int c) {
    return switch (c) {
      case ',' -> TypingHabit.COMMA;
      case ';' -> TypingHabit.SEMICOLON;
      case ':' -> TypingHabit.COLON;
      case '…' -> TypingHabit.ELLIPSIS_CHARACTER;
      case '–' -> TypingHabit.EN_DASH;
      case '—' -> TypingHabit.EM_DASH;
      case '(' -> TypingHabit.PARENTHESIS;
      case '[', '{' -> TypingHabit.BRACKET;
      case '/' -> TypingHabit.SLASH;
      case '&' -> TypingHabit.AMPERSAND;
      case '*' -> TypingHabit.ASTERISK;
      case '_' -> TypingHabit.UNDERSCORE;
      case '%' -> TypingHabit.PERCENT;
      case '´', '`' -> TypingHabit.ACCENT_APOSTROPHE;
      case '+', '=', '~', '^', '|', '<', '>', '\\' -> TypingHabit.SYMBOL;
      case 0x200B, 0x2060 -> TypingHabit.UNUSUAL_SPACE;
      default -> {
        if (isEmoji(c)) {
          yield TypingHabit.EMOJI;
        }
        if (Character.getType(c) == Character.CURRENCY_SYMBOL) {
          yield TypingHabit.CURRENCY;
        }
        yield null;
      }
    };
  }

  private static boolean isEmoji(int c) {
    boolean skinTone = c >= 0x1F3FB && c <= 0x1F3FF;
    return (c >= 0x1F000 && c <= 0x1FAFF && !skinTone)
        || (c >= 0x2600 && c <= 0x27BF)
        || c == 0x2B50;
  }

  /** Returns the character, or a space for any white space and beyond either end. */
  static char charAt(String text, int at) {
    return at < 0 || at >= text.length() || Character.isWhitespace(text.charAt(at))
        ? ' '
        : text.charAt(at);
  }

  private static int skip(String text, int from, String any) {
    int end = from;
    while (end < text.length() && any.indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    return end;
  }
}
