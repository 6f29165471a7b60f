package dev.ductus.detectors.style.counts;

import com.google.common.base.Enums;
import dev.ductus.Analyzer;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Operators;
import dev.ductus.Span;
import dev.ductus.language.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What is counted: runs of {@code n} units.
 *
 * @param keepsCase whether capitals differ from small letters
 */
public record FeatureKind(Unit unit, int n, boolean keepsCase) {
  /** Single words in lower case. */
  public static final FeatureKind WORDS = new FeatureKind(Unit.WORDS, 1, false);

  private static final Pattern NAME = Pattern.compile("(\\w+)(?::([1-9]))?");

  /** What a text is a sequence of. */
  public enum Unit {
    WORDS,
    /** Words and punctuation marks. */
    TOKENS,
    CHARS,
    /** Word classes. */
    TAGS
  }

  /** Reads a name such as {@code words} or {@code chars:4}. */
  public static FeatureKind parse(String name, boolean keepsCase) {
    Matcher parts = NAME.matcher(name.toUpperCase(Locale.ROOT));
    Unit unit = parts.matches() ? Enums.getIfPresent(Unit.class, parts.group(1)).orNull() : null;
    if (unit == null) {
      throw new BadInputException(
          "No features are called '%s'. Use words, tokens, chars or tags, with :2 to :9 for n-grams"
              .formatted(name));
    }
    return new FeatureKind(
        unit, parts.group(2) == null ? 1 : Integer.parseInt(parts.group(2)), keepsCase);
  }

  /** Returns whether the features are made of words. */
  public boolean hasWords() {
    return unit == Unit.WORDS || unit == Unit.TOKENS;
  }

  /** Returns the plural noun for a caption. */
  public String description() {
    String grams = " " + n + "-grams";
    return switch (unit) {
      case WORDS -> n == 1 ? "words" : "word" + grams;
      case TOKENS -> n == 1 ? "words and marks" : "word-and-mark" + grams;
      case CHARS -> n == 1 ? "characters" : "character" + grams;
      case TAGS -> n == 1 ? "word classes" : "word-class" + grams;
    };
  }

  /** Passes on each feature of a text, in order, with the offset at which it starts. */
  void scan(WordSequence text, Operators kit, ObjIntConsumer<String> sink) {
    switch (unit) {
      case WORDS, TOKENS -> tokens(text, runs(sink));
      case CHARS -> characters(text.text(), sink);
      case TAGS -> tags(text.document(text.text()), kit, runs(sink));
    }
  }

  private void tokens(WordSequence text, ObjIntConsumer<String> sink) {
    int end = 0;
    for (int word = 0; word < text.size(); word++) {
      Span span = text.span(word, word + 1);
      marks(text.text(), end, span.start(), sink);
      sink.accept(keepsCase ? text.word(word) : Words.fold(text.word(word)), span.start());
      end = span.end();
    }
    marks(text.text(), end, text.text().length(), sink);
  }

  private void marks(String text, int from, int to, ObjIntConsumer<String> sink) {
    for (int at = from; unit == Unit.TOKENS && at < to; at = text.offsetByCodePoints(at, 1)) {
      if (!Character.isWhitespace(text.charAt(at))) {
        sink.accept(Character.toString(text.codePointAt(at)), at);
      }
    }
  }

  /** Spaces and line ends are made visible, since a table or a figure would lose them. */
  private void characters(String text, ObjIntConsumer<String> sink) {
    int[] points =
        text.codePoints()
            .map(c -> c == ' ' ? '␣' : c == '\n' ? '↵' : keepsCase ? c : Character.toLowerCase(c))
            .toArray();
    for (int i = 0, at = 0; i + n <= points.length; at += Character.charCount(points[i++])) {
      sink.accept(new String(points, i, n), at);
    }
  }

  private static void tags(Document text, Operators kit, ObjIntConsumer<String> sink) {
    Analyzer tagger = kit.analyzer(text.language().orElseThrow());
    tagger.sentences(text).stream()
        .flatMap(sentence -> sentence.tokens().stream())
        .forEach(token -> sink.accept(token.pos().name(), token.span().start()));
  }

  /** Returns what takes units, and passes on their runs. */
  private ObjIntConsumer<String> runs(ObjIntConsumer<String> sink) {
    Deque<String> units = new ArrayDeque<>();
    Deque<Integer> starts = new ArrayDeque<>();
    return n == 1
        ? sink
        : (next, start) -> {
          units.add(next);
          starts.add(start);
          if (units.size() == n) {
            sink.accept(String.join(" ", units), starts.remove());
            units.remove();
          }
        };
  }
}
