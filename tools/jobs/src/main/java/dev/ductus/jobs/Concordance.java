package dev.ductus.jobs;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMultiset;
import dev.ductus.BadInputException;
import dev.ductus.Span;
import dev.ductus.detectors.style.counts.WordSequence;
import dev.ductus.language.PlainTypography;
import dev.ductus.language.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Each use of a word or phrase, whatever its case, with the words around it. */
record Concordance(String word, List<Line> lines) {
  private static final int CONTEXT = 6;

  /**
   * One use.
   *
   * @param position the number of its first word in its text, from 1
   */
  record Line(String corpus, String text, int position, String left, String match, String right) {}

  static Concordance of(String phrase, List<ContrastAnalysis.Side> sides, Locale language) {
    List<String> sought = Words.of(new PlainTypography(phrase).text(), language);
    if (sought.isEmpty()) {
      throw new BadInputException("A concordance needs a word, with letters or digits");
    }
    List<Line> lines = new ArrayList<>();
    for (ContrastAnalysis.Side side : sides) {
      for (Specimen text : side.texts()) {
        WordSequence words = text.sample().source();
        IntStream.rangeClosed(0, words.size() - sought.size())
            .filter(at -> matches(words, at, sought))
            .forEach(
                at -> lines.add(line(side.name(), text.label(), words, at, at + sought.size())));
      }
    }
    return new Concordance(phrase, lines);
  }

  /** An elided word is found with or without its apostrophe. */
  private static boolean matches(WordSequence words, int at, List<String> sought) {
    for (int i = 0; i < sought.size(); i++) {
      String word = Words.fold(words.word(at + i));
      if (!word.equals(sought.get(i))
          && !(word.endsWith("'") && word.equals(sought.get(i) + "'"))) {
        return false;
      }
    }
    return true;
  }

  private static Line line(String corpus, String label, WordSequence words, int from, int to) {
    Span match = words.span(from, to);
    String text = words.text();
    return new Line(
        corpus,
        label,
        from + 1,
        text.substring(words.border(Math.max(0, from - CONTEXT)), match.start()),
        match.of(text),
        text.substring(match.end(), words.border(Math.min(words.size(), to + CONTEXT)))
            .stripTrailing());
  }

  /** Says how often each corpus has the word. */
  String heading() {
    String counts =
        lines.stream()
            .map(Line::corpus)
            .collect(ImmutableMultiset.toImmutableMultiset())
            .entrySet()
            .stream()
            .map(corpus -> corpus.getCount() + " in " + corpus.getElement())
            .collect(Collectors.joining(", "));
    return "\"" + word + "\": " + (lines.isEmpty() ? "not found" : counts);
  }

  /** Returns the lines with their matches one below the other. */
  TextTable table() {
    int width = lines.stream().mapToInt(line -> line.left.length()).max().orElse(0);
    return new TextTable(
        List.of("corpus", "text", "word", ""),
        lines.stream()
            .map(
                line ->
                    List.of(
                        line.corpus,
                        line.text,
                        String.valueOf(line.position),
                        Strings.padStart(line.left, width, ' ')
                            + "["
                            + line.match
                            + "]"
                            + line.right))
            .toList());
  }
}
