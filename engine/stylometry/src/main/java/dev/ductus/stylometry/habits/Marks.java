package dev.ductus.stylometry.habits;

import org.jspecify.annotations.Nullable;

/** Finds the habits that show in a punctuation mark or symbol and its neighbours. */
final class Marks {
  private Marks() {}

  /** Counts the mark, or the run of marks, that starts at {@code at}, and returns its end. */
  static int count(String text, int at, Tally tally) {
    int c = text.codePointAt(at);
    int end = at + Character.charCount(c);
    char before = charAt(text, at - 1);
    switch (c) {
      case '.' -> {
        end = skip(text, at, ".");
        tally.add(
            switch (end - at) {
              case 1 -> Typing.STOP;
              case 2 -> Typing.TWO_DOTS;
              case 3 -> Typing.THREE_DOTS;
              default -> Typing.MANY_DOTS;
            });
      }
      case '?', '!' -> {
        end = skip(text, at, "?!");
        tally.add(c == '?' ? Typing.QUESTION : Typing.EXCLAMATION);
        tally.addIf(end - at > 1, Typing.REPEATED_MARK);
      }
      case '-' -> {
        end = skip(text, at, "-");
        boolean joins =
            Character.isLetterOrDigit(before) && Character.isLetterOrDigit(charAt(text, end));
        tally.add(
            end - at > 1 ? Typing.DOUBLE_HYPHEN : joins ? Typing.HYPHEN : Typing.SPACED_HYPHEN);
      }
      case '\'', '‘', '’' -> {
        tally.addIf(!Character.isLetter(before), Typing.SINGLE_QUOTE);
        tally.add(c == '\'' ? Typing.STRAIGHT_APOSTROPHE : Typing.CURLY_APOSTROPHE);
      }
      case '"', '“', '”', '„' -> {
        tally.add(c == '"' ? Typing.STRAIGHT_QUOTE : Typing.CURLY_QUOTE);
        tally.addIf(before == '.' || before == ',', Typing.MARK_INSIDE_QUOTE);
        tally.addIf(".,".indexOf(charAt(text, end)) >= 0, Typing.MARK_OUTSIDE_QUOTE);
      }
      case '#', '@' -> {
        boolean tag = before == ' ' && Character.isLetter(charAt(text, end));
        tally.add(tag ? Typing.TAG : Typing.SYMBOL);
      }
      default -> {
        Typing habit = alone(c);
        if (habit != null) {
          tally.add(habit);
        }
        if (c < 128 && habit != Typing.PARENTHESIS) {
          // A ruled line is one decision, however long it is.
          end = skip(text, at, Character.toString(c));
        }
      }
    }
    if (".,;:?!".indexOf(c) >= 0 && (c != '.' || end == at + 1)) {
      char after = charAt(text, end);
      tally.addIf(at > 0 && before == ' ' && after == ' ', Typing.SPACE_BEFORE_MARK);
      tally.addIf(
          Character.isLowerCase(before) && Character.isLetter(after), Typing.NO_SPACE_AFTER_MARK);
    }
    return end;
  }

  private static @Nullable Typing alone(int c) {
    return switch (c) {
      case ',' -> Typing.COMMA;
      case ';' -> Typing.SEMICOLON;
      case ':' -> Typing.COLON;
      case '…' -> Typing.ELLIPSIS_CHARACTER;
      case '–' -> Typing.EN_DASH;
      case '—' -> Typing.EM_DASH;
      case '(' -> Typing.PARENTHESIS;
      case '[', '{' -> Typing.BRACKET;
      case '/' -> Typing.SLASH;
      case '&' -> Typing.AMPERSAND;
      case '*' -> Typing.ASTERISK;
      case '_' -> Typing.UNDERSCORE;
      case '%' -> Typing.PERCENT;
      case '´', '`' -> Typing.ACCENT_APOSTROPHE;
      case '+', '=', '~', '^', '|', '<', '>', '\\' -> Typing.SYMBOL;
      case 0x200B, 0x2060 -> Typing.UNUSUAL_SPACE;
      default -> {
        if (isEmoji(c)) {
          yield Typing.EMOJI;
        }
        if (Character.getType(c) == Character.CURRENCY_SYMBOL) {
          yield Typing.CURRENCY;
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
