package dev.ductus.language;

import dev.ductus.Span;
import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds characters that show nothing and so can mark a copy: all that Unicode calls default
 * ignorable. Those that do a job stay: joiners and selectors in emoji, the tags of a flag, and the
 * joiners, selectors and fillers of scripts that are shaped by them.
 */
public final class InvisibleCharacters {
  private static final int NON_JOINER = 0x200C;
  private static final int JOINER = 0x200D;
  private static final int EMOJI_STYLE = 0xFE0F;
  private static final int KEYCAP = 0x20E3;
  private static final List<String> FLAGS = List.of(flag("gbeng"), flag("gbsct"), flag("gbwls"));

  private InvisibleCharacters() {}

  /** Returns each run of marks. */
  public static List<Span> find(String text) {
    List<Span> runs = new ArrayList<>();
    for (int i = 0; i < text.length(); ) {
      int start = i;
      while (i < text.length() && isMark(text, i)) {
        i += Character.charCount(text.codePointAt(i));
      }
      if (i > start) {
        runs.add(new Span(start, i));
      } else {
        i += Character.charCount(text.codePointAt(i));
      }
    }
    return runs;
  }

  static boolean isMark(String text, int index) {
    int c = text.codePointAt(index);
    if (!isInvisible(c)) {
      return false;
    }
    int next = index + Character.charCount(c);
    int before = index == 0 ? ' ' : text.codePointBefore(index);
    int after = next == text.length() ? ' ' : text.codePointAt(next);
    if (c == JOINER && (isPictograph(before) || before == EMOJI_STYLE) && isPictograph(after)) {
      return false;
    }
    if (c == JOINER || c == NON_JOINER) {
      return !isShaped(baseBefore(text, index));
    }
    if (c == EMOJI_STYLE || c == EMOJI_STYLE - 1) {
      return !isPictograph(before) && after != KEYCAP;
    }
    if ((c >= 0xE0100 && c <= 0xE01EF) || (c >= 0xFE00 && c <= 0xFE02)) {
      return !Character.isIdeographic(before);
    }
    if (c >= 0x180B && c <= 0x180F) {
      return !Character.isLetter(before) || UnicodeScript.of(before) != UnicodeScript.MONGOLIAN;
    }
    if (c == 0x115F || c == 0x1160) {
      return !isJamo(c == 0x115F ? after : before);
    }
    return c < 0xE0000 || !isInFlag(text, index);
  }

  private static boolean isInvisible(int c) {
    if (c < 0xAD) {
      return false;
    }
    return switch (c) {
      case 0x34F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2065, 0x3164, 0xFFA0 -> true;
      // These format characters are drawn, as signs that span a number or a word.
      case 0x600, 0x601, 0x602, 0x603, 0x604, 0x605, 0x6DD, 0x70F -> false;
      case 0x890, 0x891, 0x8E2, 0x110BD, 0x110CD -> false;
      default ->
          Character.getType(c) == Character.FORMAT
              || (c >= 0x180B && c <= 0x180F)
              || (c >= 0xFE00 && c <= 0xFE0F)
              || (c >= 0xFFF0 && c <= 0xFFF8)
              || (c >= 0xE0000 && c <= 0xE0FFF);
    };
  }

  /** Looks past vowel signs, which Arabic shares with other scripts. */
  private static int baseBefore(String text, int index) {
    int at = index;
    while (at > 0 && text.charAt(at - 1) >= 0x64B && text.charAt(at - 1) <= 0x65F) {
      at--;
    }
    return at == 0 ? ' ' : text.codePointBefore(at);
  }

  private static boolean isJamo(int c) {
    return c >= 0x1100 && c <= 0x11FF && !isInvisible(c);
  }

  private static boolean isPictograph(int c) {
    int type = Character.getType(c);
    return (c >= 0x1F000 && c <= 0x1FAFF)
        || type == Character.OTHER_SYMBOL
        || (c > 0x2000 && type == Character.MATH_SYMBOL)
        || c == '‼'
        || c == '⁉'
        || c == 'ℹ'
        || c == '〰'
        || c == '〽';
  }

  private static boolean isShaped(int c) {
    return switch (UnicodeScript.of(c)) {
      case LATIN, GREEK, CYRILLIC, COMMON, INHERITED, UNKNOWN -> false;
      case HAN, HIRAGANA, KATAKANA, HANGUL, ARMENIAN, GEORGIAN -> false;
      default -> !isInvisible(c);
    };
  }

  private static boolean isInFlag(String text, int index) {
    for (String flag : FLAGS) {
      for (int start = index - 2; start > index - flag.length(); start -= 2) {
        if (text.startsWith(flag, start)) {
          return true;
        }
      }
    }
    return false;
  }

  private static String flag(String region) {
    StringBuilder flag = new StringBuilder().appendCodePoint(0x1F3F4);
    region.chars().forEach(c -> flag.appendCodePoint(0xE0000 + c));
    return flag.appendCodePoint(0xE007F).toString();
  }
}
