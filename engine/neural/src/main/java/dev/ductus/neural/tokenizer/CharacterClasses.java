package dev.ductus.neural.tokenizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableRangeMap;
import com.google.common.collect.Range;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.List;

/**
 * The classes of character that Python's tokenizers go by. They come from several versions of
 * Unicode, and the JDK's own would make ids depend on the JDK, so characters.txt lists them.
 */
final class CharacterClasses {
  private static final BitSet CONTROL = new BitSet();
  private static final BitSet ACCENT = new BitSet();
  private static final BitSet COMPOSITE = new BitSet();
  private static final BitSet PUNCTUATION = new BitSet();
  private static final BitSet LETTER = new BitSet();
  private static final BitSet NUMBER = new BitSet();
  private static final BitSet CAPITAL = new BitSet();

  /** How far each capital is from its small letter. */
  private static final ImmutableRangeMap<Integer, Integer> TO_LOWER = read();

  private CharacterClasses() {}

  private static ImmutableRangeMap<Integer, Integer> read() {
    List<String> lines;
    try {
      lines =
          Resources.readLines(
              Resources.getResource(CharacterClasses.class, "characters.txt"), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    ImmutableRangeMap.Builder<Integer, Integer> toLower = ImmutableRangeMap.builder();
    for (String line : lines.stream().filter(line -> !line.startsWith("#")).toList()) {
      List<String> fields = Splitter.on(' ').splitToList(line);
      String name = fields.get(0);
      for (String range : fields.subList(1, fields.size())) {
        int dash = range.indexOf('-');
        int first = Integer.parseInt(dash < 0 ? range : range.substring(0, dash), 16);
        int last = Integer.parseInt(range.substring(dash + 1), 16);
        named(name).set(first, last + 1);
        if (name.startsWith("lower")) {
          toLower.put(
              Range.closed(first, last), Integer.parseInt(name.substring("lower".length())));
        }
      }
    }
    return toLower.build();
  }

  private static BitSet named(String name) {
    return switch (name) {
      case "control" -> CONTROL;
      case "accent" -> ACCENT;
      case "composite" -> COMPOSITE;
      case "punctuation" -> PUNCTUATION;
      case "letter" -> LETTER;
      case "number" -> NUMBER;
      default -> CAPITAL;
    };
  }

  /** Unicode's White_Space, which differs from {@link Character#isWhitespace} both ways. */
  static boolean isSpace(int c) {
    return (c >= 9 && c <= 13) || c == 0x85 || Character.isSpaceChar(c);
  }

  /** What BERT removes from a text. */
  static boolean isControl(int c) {
    return CONTROL.get(c);
  }

  static boolean isAccent(int c) {
    return ACCENT.get(c);
  }

  static boolean isComposite(int c) {
    return COMPOSITE.get(c);
  }

  static boolean isMark(int c) {
    int type = Character.getType(c);
    return type >= Character.NON_SPACING_MARK && type <= Character.COMBINING_SPACING_MARK;
  }

  static boolean isPunctuation(int c) {
    return PUNCTUATION.get(c);
  }

  static boolean isLetter(int c) {
    return LETTER.get(c);
  }

  static boolean isNumber(int c) {
    return NUMBER.get(c);
  }

  static int toLowerCase(int c) {
    Integer shift = CAPITAL.get(c) ? TO_LOWER.get(c) : null;
    return shift == null ? c : c + shift;
  }

  /** The ideographs that BERT takes as words of their own. */
  static boolean isIdeograph(int c) {
    return (c >= 0x3400 && c <= 0x4DBF)
        || (c >= 0x4E00 && c <= 0x9FFF)
        || (c >= 0xF900 && c <= 0xFAFF)
        || (c >= 0x20000 && c <= 0x2A6DF)
        || (c >= 0x2A700 && c <= 0x2B81F)
        || (c >= 0x2B920 && c <= 0x2CEAF)
        || (c >= 0x2F800 && c <= 0x2FA1F);
  }
}
