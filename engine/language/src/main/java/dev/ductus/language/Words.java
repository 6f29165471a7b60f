package dev.ductus.language;

import dev.ductus.Span;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.ngram.NGramTokenizer;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;

/**
 * Words and n-grams for counting, in any script and with no model. Words follow Unicode's rules, so
 * {@code don't} and {@code v2.4.1} are one word each.
 */
public final class Words {
  private static final Set<String> ELIDING = Set.of("ca", "fr", "ga", "it", "oc");
  private static final Set<UnicodeScript> UNSPACED =
      EnumSet.of(
          UnicodeScript.HAN,
          UnicodeScript.HIRAGANA,
          UnicodeScript.KATAKANA,
          UnicodeScript.THAI,
          UnicodeScript.LAO,
          UnicodeScript.KHMER,
          UnicodeScript.MYANMAR);

  private Words() {}

  /** Returns where the words stand. Punctuation and emoji are not words. */
  public static List<Span> spans(String text) {
    List<Span> spans = new ArrayList<>();
    scan(
        new StandardTokenizer(),
        text,
        span -> {
          if (Character.isLetterOrDigit(text.codePointAt(span.start()))
              || Character.isLetterOrDigit(text.codePointBefore(span.end()))) {
            spans.add(span);
          }
        });
    return spans;
  }

  /**
   * Returns where the words of a text in this language stand. An elided word, as in {@code l'eau},
   * stands alone with its apostrophe. In a script without spaces each character is a word.
   */
  public static List<Span> spans(String text, Locale language) {
    boolean elides = elides(language);
    List<Span> spans = new ArrayList<>();
    for (Span word : spans(text)) {
      int start = word.start();
      for (int at = start + 1; at < word.end(); at++) {
        char before = text.charAt(at - 1);
        if ((elides && (before == '\'' || before == '’')) || isUnspaced(text.codePointAt(at))) {
          spans.add(new Span(start, at));
          start = at;
        }
      }
      spans.add(new Span(start, word.end()));
    }
    return spans;
  }

  /** Returns whether a language joins words such as articles to the next with an apostrophe. */
  public static boolean elides(Locale language) {
    return ELIDING.contains(language.getLanguage());
  }

  /** Returns whether a character is a letter of a script that puts no spaces between words. */
  public static boolean isUnspaced(int codePoint) {
    return codePoint >= 0xE00
        && Character.isLetter(codePoint)
        && UNSPACED.contains(UnicodeScript.of(codePoint));
  }

  /** Returns the words of a text in this language, {@linkplain #fold folded}. */
  public static List<String> of(String text, Locale language) {
    return spans(text, language).stream().map(span -> fold(span.of(text))).toList();
  }

  /** Returns the words, {@linkplain #fold folded}. */
  public static List<String> of(String text) {
    return spans(text).stream().map(span -> fold(span.of(text))).toList();
  }

  /** Returns a word in lower case, with straight apostrophes and no invisible marks. */
  public static String fold(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (word.charAt(i) > 0x7F) {
        return new PlainView(word).text().toLowerCase(Locale.ROOT);
      }
    }
    return word.toLowerCase(Locale.ROOT);
  }

  /** Passes on every run of {@code min} to {@code max} code points, exactly as typed. */
  public static void characterNgrams(String text, int min, int max, Consumer<String> sink) {
    scan(new NGramTokenizer(min, max), text, span -> sink.accept(span.of(text)));
  }

  static void scan(Tokenizer tokenizer, String text, Consumer<Span> sink) {
    try (tokenizer) {
      OffsetAttribute offsets = tokenizer.addAttribute(OffsetAttribute.class);
      tokenizer.setReader(new StringReader(text));
      tokenizer.reset();
      while (tokenizer.incrementToken()) {
        Cancellation.check();
        sink.accept(new Span(offsets.startOffset(), offsets.endOffset()));
      }
      tokenizer.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
