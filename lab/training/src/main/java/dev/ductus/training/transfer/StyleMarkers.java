package dev.ductus.training.transfer;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.ductus.Span;
import dev.ductus.transformers.learnt.StyleSide;
import dev.ductus.transformers.learnt.TermSplitter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Finds the runs of terms that mark a sentence's style: those much rarer in the other corpus. */
final class StyleMarkers {
  /**
   * A run in its sentence.
   *
   * @param left the term before it, or nothing at the start
   * @param right the term after it, or nothing at the end
   */
  record Marker(Span span, String text, String left, String right) {}

  private static final double LEAST_RATIO = 3;
  private static final double SMOOTHING = 2;

  /** Terms and pairs of terms. */
  private final Map<StyleSide, Multiset<String>> counts = new EnumMap<>(StyleSide.class);

  StyleMarkers(List<String> from, List<String> into) {
    counts.put(StyleSide.FROM, count(from));
    counts.put(StyleSide.INTO, count(into));
  }

  private static Multiset<String> count(List<String> sentences) {
    Multiset<String> counts = HashMultiset.create();
    for (String sentence : sentences) {
      List<String> terms = TermSplitter.of(sentence);
      counts.addAll(terms);
      for (int i = 0; i <= terms.size(); i++) {
        counts.add(pair(terms, i));
      }
    }
    return counts;
  }

  /** Returns the markers of a sentence in the style {@code side}, each at most so many terms. */
  List<Marker> in(String sentence, StyleSide side, int longest) {
    List<Span> spans = TermSplitter.spans(sentence);
    List<String> terms = TermSplitter.of(sentence);
    List<Marker> markers = new ArrayList<>();
    for (int start = 0; start < terms.size(); ) {
      int end = start;
      while (end < terms.size() && end - start < longest && isMarked(terms, end, side)) {
        end++;
      }
      if (end > start) {
        Span span = new Span(spans.get(start).start(), spans.get(end - 1).end());
        markers.add(new Marker(span, span.of(sentence), at(terms, start - 1), at(terms, end)));
      }
      start = Math.max(end, start + 1);
    }
    return markers;
  }

  /** A word that both styles use is a marker where only one would put it. */
  private boolean isMarked(List<String> terms, int index, StyleSide side) {
    return isTypical(terms.get(index), side)
        || (isTypical(pair(terms, index), side)
            && isTypical(pair(terms, index + 1), side)
            && (index == 0 || !isTypical(terms.get(index - 1), side))
            && (index + 1 == terms.size() || !isTypical(terms.get(index + 1), side)));
  }

  private boolean isTypical(String gram, StyleSide side) {
    Multiset<String> own = Objects.requireNonNull(counts.get(side));
    Multiset<String> other = Objects.requireNonNull(counts.get(side.other()));
    double expected = other.count(gram) * (double) own.size() / other.size();
    return own.count(gram) + SMOOTHING > LEAST_RATIO * (expected + SMOOTHING);
  }

  private static String pair(List<String> terms, int second) {
    return at(terms, second - 1) + " " + at(terms, second);
  }

  /** A mark and a word are spaced differently, so neither can stand in for the other. */
  static boolean opensWithWord(String text) {
    return Character.isLetterOrDigit(text.codePointAt(0));
  }

  static String at(List<String> terms, int index) {
    return index < 0 || index >= terms.size() ? "" : terms.get(index);
  }
}
