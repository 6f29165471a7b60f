package dev.ductus.language.en;

import dev.ductus.Span;
import dev.ductus.language.BundledResource;
import dev.ductus.language.LineBlocks;
import dev.ductus.language.Words;
import dev.ductus.spi.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;
import opennlp.tools.sentdetect.SentenceDetectorME;
import opennlp.tools.sentdetect.SentenceModel;

/** OpenNLP's sentence detector, taught about lines, abbreviations and closing quotes. */
final class SentenceSplitter {
  private static final Pattern PLAIN_END =
      Pattern.compile("(?<=[\\p{L}\\p{N})\"'%])[.?!][\"')\\]]{0,3}\\s++(?=[\"'(]?\\p{Lu})");
  private static final int LONGEST_WORD = 40;

  private final SentenceModel model;

  SentenceSplitter() {
    String name = "/opennlp-en-ud-ewt-sentence-1.3-2.5.4.bin";
    try (InputStream in = BundledResource.open(SentenceSplitter.class, name)) {
      model = new SentenceModel(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Splits a plain view. No span is empty, or starts or ends with white space. */
  List<Span> split(String text) {
    SentenceDetectorME detector = new SentenceDetectorME(model);
    List<Span> sentences = new ArrayList<>();
    for (Span block : LineBlocks.of(text, SentenceSplitter::leadsOn)) {
      Cancellation.check();
      String part = block.of(text);
      TreeSet<Integer> starts = new TreeSet<>();
      if (hasOnlyShortWords(part)) {
        for (opennlp.tools.util.Span found : detector.sentPosDetect(part)) {
          starts.add(found.getStart());
        }
      }
      PLAIN_END.matcher(part).results().forEach(end -> starts.add(end.end()));
      starts.removeIf(start -> !startsSentence(part, start));
      starts.add(part.length());
      int from = 0;
      for (int start : starts) {
        addTrimmed(text, block.start() + from, block.start() + start, sentences);
        from = start;
      }
    }
    return sentences;
  }

  /** The detector rescans a word at each stop in it, which is quadratic in a very long one. */
  private static boolean hasOnlyShortWords(String text) {
    int run = 0;
    for (int i = 0; i < text.length() && run < 2000; i++) {
      run = Character.isWhitespace(text.charAt(i)) ? 0 : run + 1;
    }
    return run < 2000;
  }

  private static boolean leadsOn(String word) {
    return StopWords.contains(word)
        || (word.endsWith(".") && Abbreviations.leads(word.substring(0, word.length() - 1)));
  }

  private static boolean startsSentence(String text, int start) {
    if (start == 0 || !Character.isWhitespace(text.charAt(start - 1))) {
      return false;
    }
    int end = start;
    while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    int next = text.codePointAt(start);
    if (end == 0 || text.charAt(end - 1) != '.') {
      // As in: "Why?" she asked.
      return end > 0 && !(Character.isLowerCase(next) && "\"')".indexOf(text.charAt(end - 1)) >= 0);
    }
    int from = end - 1;
    while (from > Math.max(0, end - LONGEST_WORD) && isWordPart(text.charAt(from - 1))) {
      from--;
    }
    String word = text.substring(from, end - 1);
    if (Abbreviations.leads(word) || (Abbreviations.leadsNumber(word) && Character.isDigit(next))) {
      return false;
    }
    if (word.endsWith(".")) {
      return !Character.isLowerCase(next);
    }
    if (!Abbreviations.takesStop(word)) {
      return true;
    }
    // After "U.S." a capital proves nothing, unless it is on a word such as "The".
    int to = start;
    while (to < text.length() && Character.isLetter(text.charAt(to))) {
      to++;
    }
    return Character.isUpperCase(next)
        && !text.startsWith(".", to)
        && StopWords.contains(Words.fold(text.substring(start, to)));
  }

  private static boolean isWordPart(char c) {
    return Character.isLetterOrDigit(c) || c == '.';
  }

  private static void addTrimmed(String text, int from, int to, List<Span> sentences) {
    int start = from;
    int end = to;
    while (start < end && Character.isWhitespace(text.charAt(start))) {
      start++;
    }
    while (start < end && Character.isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    if (start < end) {
      sentences.add(new Span(start, end));
    }
  }
}
