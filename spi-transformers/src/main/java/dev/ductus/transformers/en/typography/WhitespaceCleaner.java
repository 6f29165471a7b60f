package dev.ductus.transformers.en.typography;

import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Span;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Removes the stray spaces that a reader overlooks and an attacker counts. */
final class WhitespaceCleaner {
  private record Fault(Pattern pattern, String replacement, Reason reason) {
    Fault(String regex, String replacement, String name, String description) {
      this(Pattern.compile(regex), replacement, new Reason("typography/" + name, description));
    }

    Stream<Edit> in(String text) {
      return pattern
          .matcher(text)
          .results()
          .map(m -> Edit.of(new Span(m.start(), m.end()), replacement, reason));
    }
  }

  /** Two spaces that end a short line stay, since Markdown reads them as a line break. */
  private static final List<Fault> FAULTS =
      List.of(
          new Fault(
              "(?m)(?=\\h)(?<!\\h)(?:\\h++(?=\\R\\h*+\\R|\\R?\\z)|(?=\\h++$)(?<=.{100})\\h++|\\h$)",
              "",
              "trailing",
              "Removes spaces at the end of a line"),
          new Fault(
              "(?= {2})(?<=\\S)(?<![.?!][\"”’')]?) {2,3}+(?=\\S)(?![,.;?!](?:\\s|\\z))",
              " ", "space", "Puts one plain space between words"),
          new Fault(
              "(?<=\\p{L}) {1,3}+(?=[,.;?!](?:\\s|\\z)(?!\\.))",
              "",
              "space-before",
              "Removes a space before punctuation"));

  private static final Fault SENTENCE_GAP =
      new Fault(
          "(?= {2})(?<=[.?!][\"”’')]?) {2,4}+(?=\\S)", " ", "spacing", "Sets spacing to single");

  /** Ogham's space is drawn as a stroke, and a no-break one keeps a quantity such as 5 kg whole. */
  private static final Fault ODD_SPACE =
      new Fault(
          "(?!(?<=\\d)\\xA0(?:[kmc]?[gm]|ml|lb|oz|ft|mph|[%°€]|[kMG]B)(?!\\p{L}))"
              + "[\\p{Zs}&&[^ \\x{1680}]]",
          " ", "odd-space", "Puts a plain space for a no-break or other odd one");

  private WhitespaceCleaner() {}

  /** Replaces each odd space by a plain one, which keeps columns as they are. */
  static List<Edit> plain(String text) {
    return ODD_SPACE.in(text).toList();
  }

  /** Mends the faults of a text whose spaces are plain. */
  static List<Edit> tidy(String text, boolean singleSpaced) {
    return Stream.concat(FAULTS.stream(), singleSpaced ? Stream.of(SENTENCE_GAP) : Stream.empty())
        .flatMap(fault -> fault.in(text))
        .toList();
  }
}
