package dev.ductus.transformers.typography;

import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Removes the stray spaces that a reader overlooks and an attacker counts. */
final class Whitespace {
  private record Fault(Pattern pattern, String replacement, Reason reason) {
    Fault(String regex, String replacement, String name, String description) {
      this(Pattern.compile(regex), replacement, new Reason("typography/" + name, description));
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
              "(?<=[\\p{L},;])(?: {2,3}+|[\\x{A0}\\x{2000}-\\x{200A}\\x{202F}\\x{205F}])(?=\\p{L})",
              " ",
              "space",
              "Puts one plain space between words"),
          new Fault(
              "(?<=\\p{L}) {1,3}+(?=[,.;?!](?:\\s|\\z)(?!\\.))",
              "",
              "space-before",
              "Removes a space before punctuation"));

  private Whitespace() {}

  static List<Edit> tidy(String text) {
    List<Edit> edits = new ArrayList<>();
    for (Fault fault : FAULTS) {
      fault
          .pattern()
          .matcher(text)
          .results()
          .forEach(
              m ->
                  edits.add(
                      Edit.of(new Span(m.start(), m.end()), fault.replacement(), fault.reason())));
    }
    return edits;
  }
}
