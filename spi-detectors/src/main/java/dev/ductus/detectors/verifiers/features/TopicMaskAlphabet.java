package dev.ductus.detectors.verifiers.features;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.ductus.language.BundledResource;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The alphabet of topic-masked text. Function words and punctuation stand for themselves, and any
 * other word for its class. Endings tell the class, so that masking needs no tagger and an edit
 * changes no symbol but its own.
 */
public final class TopicMaskAlphabet {
  /** The width of a symbol. Zero is no symbol, so n-grams of any order pack without a clash. */
  public static final int BITS = 10;

  /** Packed n-grams from this key up are trigrams. */
  public static final int FIRST_TRIGRAM = 1 << (2 * BITS);

  private static final int WORD = 1;
  private static final int NUMBER = 2;
  private static final int POSSESSIVE = 3;
  private static final int NAME = 4;
  private static final int FIRST_ENDING = 5;
  private static final int FIRST_FUNCTION_WORD = 16;
  private static final int FIRST_MARK = 528;
  private static final int ASCII = 128;
  private static final List<String> ENDINGS = List.of("ing", "ed", "ly", "tion", "al", "er", "s");

  /** No two endings share a last letter. */
  private static final String LAST_LETTERS =
      ENDINGS.stream()
          .map(ending -> ending.substring(ending.length() - 1))
          .collect(Collectors.joining());

  private static final IntIntHashMap FUNCTION_WORDS = functionWords();

  private TopicMaskAlphabet() {}

  private static IntIntHashMap functionWords() {
    IntIntHashMap symbols = new IntIntHashMap();
    BundledResource.lines(TopicMaskAlphabet.class, "function-words.txt").stream()
        .flatMap(line -> Arrays.stream(line.split(" ")))
        .forEach(
            word ->
                symbols.put(
                    TokenizedText.hash(word.toCharArray(), 0, word.length()),
                    FIRST_FUNCTION_WORD + symbols.size()));
    return symbols;
  }

  static int ofWord(char[] text, int start, int end, int hash) {
    int symbol = FUNCTION_WORDS.get(hash);
    if (symbol != 0) {
      return symbol;
    }
    if (Character.isDigit(text[start])) {
      return NUMBER;
    }
    if (end - start > 2 && endsWith(text, end, "'s")) {
      return POSSESSIVE;
    }
    if (Character.isUpperCase(text[start])) {
      return NAME;
    }
    int ending = LAST_LETTERS.indexOf(TokenizedText.fold(text[end - 1]));
    return ending >= 0
            && end - start > ENDINGS.get(ending).length() + 2
            && endsWith(text, end, ENDINGS.get(ending))
        ? FIRST_ENDING + ending
        : WORD;
  }

  static int ofMark(int codePoint) {
    int rare = (1 << BITS) - FIRST_MARK - ASCII;
    return FIRST_MARK + (codePoint < ASCII ? codePoint : ASCII + codePoint % rare);
  }

  static boolean isWord(int symbol) {
    return symbol < FIRST_MARK;
  }

  static boolean isMasked(int symbol) {
    return symbol < FIRST_FUNCTION_WORD;
  }

  /** Names a masked word's class for a person. */
  static String name(int symbol) {
    return switch (symbol) {
      case WORD -> "[word]";
      case NUMBER -> "[number]";
      case POSSESSIVE -> "[word]'s";
      case NAME -> "[Capitalised]";
      default -> "[-" + ENDINGS.get(symbol - FIRST_ENDING) + "]";
    };
  }

  private static boolean endsWith(char[] text, int end, String ending) {
    for (int i = 1; i <= ending.length(); i++) {
      if (TokenizedText.fold(text[end - i]) != ending.charAt(ending.length() - i)) {
        return false;
      }
    }
    return true;
  }
}
