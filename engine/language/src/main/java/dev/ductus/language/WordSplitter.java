package dev.ductus.language;

import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.apache.lucene.analysis.email.UAX29URLEmailTokenizer;

/**
 * Cuts a plain view into words and punctuation. Lucene's rules find the words because, unlike
 * OpenNLP's learnt tokenizer, they never cut a URL or a version, nor join words across a dash.
 */
public final class WordSplitter {
  private WordSplitter() {}

  /**
   * Passes on each sentence with its pieces, as spans of {@code text}. Clitics are attached.
   *
   * @param takesStop whether a word is an abbreviation, to which the stop after it belongs
   */
  public static void split(
      String text,
      List<Span> sentences,
      Predicate<String> takesStop,
      BiConsumer<Span, List<Span>> sink) {
    List<Span> words = new ArrayList<>();
    Words.scan(new UAX29URLEmailTokenizer(), text, words::add);

    int next = 0;
    for (Span sentence : sentences) {
      List<Span> pieces = new ArrayList<>();
      int at = sentence.start();
      for (; next < words.size() && words.get(next).start() < sentence.end(); next++) {
        Span word = words.get(next);
        if (word.start() < at || word.end() > sentence.end()) {
          continue;
        }
        addPunctuation(text, at, word.start(), pieces);
        at = word.end();
        if (at + 1 < sentence.end() && text.charAt(at) == '.' && takesStop.test(word.of(text))) {
          at++;
        }
        pieces.add(new Span(word.start(), at));
      }
      addPunctuation(text, at, sentence.end(), pieces);
      sink.accept(sentence, pieces);
    }
  }

  private static void addPunctuation(String text, int from, int to, List<Span> pieces) {
    int at = from;
    while (at < to) {
      int c = text.codePointAt(at);
      int end = at + Character.charCount(c);
      while (".-!?*_=".indexOf(c) >= 0 && end < to && text.charAt(end) == c) {
        end++;
      }
      if (!Character.isWhitespace(c)) {
        pieces.add(new Span(at, end));
      }
      at = end;
    }
  }
}
