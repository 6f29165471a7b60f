package dev.ductus.detectors.verifiers.features;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.ductus.language.BundledResource;
import dev.ductus.language.LuceneStopWords;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The alphabet of topic-masked text. Function words and punctuation stand for themselves, and any
 * other word for its class. Endings tell the class, so that masking needs no tagger and an edit
 * changes no symbol but its own.
 *
 * <p>Outside English the function words are Lucene's stop words and all short words, which share
 * the symbols that are left, and a word's class is that of its last letter.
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

  private static final int SHORT_WORD = 3;
  private static final int MOST_STOP_WORDS = 400;
  private static final Map<Locale, TopicMaskAlphabet> ALPHABETS = new ConcurrentHashMap<>();

  private final boolean english;
  private final IntIntHashMap functionWords = new IntIntHashMap();

  private TopicMaskAlphabet(Locale language) {
    english = language.equals(Locale.ENGLISH);
    Stream<String> words =
        english
            ? BundledResource.lines(TopicMaskAlphabet.class, "function-words.txt").stream()
                .flatMap(line -> Arrays.stream(line.split(" ")))
            : LuceneStopWords.of(language).stream().limit(MOST_STOP_WORDS);
    words.forEach(
        word ->
            functionWords.put(
                TokenizedText.hash(word.toCharArray(), 0, word.length()),
                FIRST_FUNCTION_WORD + functionWords.size()));
  }

  public static TopicMaskAlphabet of(Locale language) {
    return ALPHABETS.computeIfAbsent(language, TopicMaskAlphabet::new);
  }

  /** Returns the symbol of the listed function word that has this hash, or 0. */
  public int ofFunctionWord(int hash) {
    return functionWords.get(hash);
  }

  int ofWord(char[] text, int start, int end, int hash) {
    int symbol = ofFunctionWord(hash);
    if (symbol != 0) {
      return symbol;
    }
    if (Character.isDigit(text[start])) {
      return NUMBER;
    }
    if (!english && end - start <= SHORT_WORD) {
      int firstFree = FIRST_FUNCTION_WORD + functionWords.size();
      return firstFree + Math.floorMod(hash, FIRST_MARK - firstFree);
    }
    if (end - start > 2 && endsWith(text, end, "'s")) {
      return POSSESSIVE;
    }
    if (Character.isUpperCase(text[start])) {
      return NAME;
    }
    if (!english) {
      return FIRST_ENDING + text[end - 1] % (FIRST_FUNCTION_WORD - FIRST_ENDING);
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
