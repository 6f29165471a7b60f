package dev.ductus.language;

import dev.ductus.Span;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
