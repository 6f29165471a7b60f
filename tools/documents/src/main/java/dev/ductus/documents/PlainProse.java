package dev.ductus.documents;

import dev.ductus.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** Reads plain text. Line ends become line feeds, wrapped lines are joined, tables are locked. */
final class PlainProse {
  private static final Pattern FENCE = Pattern.compile("\\h*+(?:```|~~~)");
  private static final Pattern OWN_LINE =
      Pattern.compile("\\h*+(?:[>|]|```|~~~|(?:[-*+•]|#{1,6}|\\d{1,2}[.)])\\h)");
  private static final Pattern NOT_PROSE = Pattern.compile("\\h*+(?:[>|#]|.*(?:[{}]|\\);)$)");
  private static final Pattern BLANK_LINES = Pattern.compile("\\n\\n++");
  private static final int NARROWEST = 30;
  private static final int WIDEST = 160;

  private final String text;
  private final List<Span> lines = new ArrayList<>();
  private final BitSet tables;

  private PlainProse(String text, Span body) {
    this.text = text;
    // A stray carriage return among line feeds is part of its line, as in PAN's files.
    char end = text.indexOf('\n') < 0 ? '\r' : '\n';
    for (int start = body.start(); start < body.end(); ) {
      int found = text.indexOf(end, start);
      int stop = found < 0 ? body.end() : Math.min(found, body.end());
      int last = stop;
      while (last > start && text.charAt(last - 1) == '\r') {
        last--;
      }
      lines.add(new Span(start, last));
      start = stop + 1;
    }
    tables = AlignedTables.find(lines.stream().map(line -> line.of(text)).toList());
  }

  static Prose read(ReadContext source, String text) {
    ProseBuilder prose = new ProseBuilder(source);
    for (Span book : GutenbergBook.find(text, prose)) {
      prose.paragraph();
      new PlainProse(text, book).addTo(prose);
    }
    return prose.build();
  }

  static void add(String text, ProseBuilder prose) {
    new PlainProse(text, new Span(0, text.length())).addTo(prose);
  }

  /** Spells a rewrite's line ends as the text does. */
  static String lineEnd(String text) {
    return text.contains("\r\n")
        ? "\r\n"
        : text.contains("\r") && !text.contains("\n") ? "\r" : "\n";
  }

  private void addTo(ProseBuilder prose) {
    int last = lines.size() - 1;
    while (last >= 0 && trimmed(last).isEmpty()) {
      last--;
    }
    int first = 0;
    while (first < last && trimmed(first).isEmpty()) {
      first++;
    }
    BitSet wraps = wraps();
    int inset = wraps.stream().map(i -> indent(i + 1)).min().orElse(0);
    for (int i = first; i <= last; i++) {
      boolean continued = i > 0 && wraps.get(i - 1);
      int start = lines.get(i).start() + (continued ? indent(i) : Math.min(inset, indent(i)));
      int end = wraps.get(i) ? trimmed(i).end() : lines.get(i).end();
      if (tables.get(i)) {
        prose.lock();
      }
      prose.mapped(text.substring(start, end), start, end);
      if (wraps.get(i)) {
        prose.space(end, trimmed(i + 1).start(), true);
      } else if (i < last) {
        prose.mapped("\n", end, lines.get(i + 1).start());
      }
      if (tables.get(i)) {
        prose.unlock();
      }
    }
    if (!wraps.isEmpty()) {
      // Without its blank line, a wrapped paragraph would run into the next.
      prose.lockAll(BLANK_LINES);
    }
  }

  /**
   * Finds the lines that a wrapper ended. A text is wrapped if most lines that have a successor are
   * too full for its first word, and they do not mostly end where sentences do.
   */
  private BitSet wraps() {
    BitSet inner = innerLines();
    int[] widths = inner.stream().map(this::width).sorted().toArray();
    int width = margin(widths);
    BitSet wraps = new BitSet();
    if (width < NARROWEST || width > WIDEST) {
      return wraps;
    }
    inner.stream().filter(i -> isFull(i, width)).forEach(wraps::set);
    long midSentence = wraps.stream().filter(i -> !endsSentence(i)).count();
    if (wraps.cardinality() * 2 < widths.length || midSentence * 2 < wraps.cardinality()) {
      return new BitSet();
    }
    inner.stream()
        .filter(i -> !endsSentence(i))
        .filter(i -> width(i) > width || Character.isLowerCase(text.charAt(trimmed(i + 1).start())))
        .forEach(wraps::set);
    // Some wrappers leave the space at which they broke, and so show every break that they made.
    if (wraps.stream().filter(this::endsInSpace).count() * 10 > wraps.cardinality() * 9L) {
      inner.stream().filter(i -> endsInSpace(i) && width(i) > width).forEach(wraps::set);
    }
    return wraps;
  }

  /** Returns the width of a full line. Lines that were run together by an editor do not count. */
  private static int margin(int[] sorted) {
    int usual = sorted.length == 0 ? 0 : sorted[sorted.length / 2];
    int count = (int) Arrays.stream(sorted).filter(width -> width <= usual * 1.3).count();
    return count == 0 ? 0 : sorted[count * 9 / 10];
  }

  private boolean endsInSpace(int line) {
    return trimmed(line).end() < lines.get(line).end();
  }

  /** Finds the lines of prose that the next line could continue. */
  private BitSet innerLines() {
    BitSet inner = new BitSet();
    boolean fenced = false;
    for (int i = 0; i + 1 < lines.size(); i++) {
      if (opens(FENCE, i)) {
        fenced = !fenced;
      } else if (!fenced
          && !trimmed(i).isEmpty()
          && !trimmed(i + 1).isEmpty()
          && !tables.get(i)
          && !tables.get(i + 1)
          && !opens(NOT_PROSE, i)
          && !opens(OWN_LINE, i + 1)
          && !(endsSentence(i) && indent(i + 1) > indent(i))) {
        inner.set(i);
      }
    }
    return inner;
  }

  private boolean isFull(int line, int width) {
    Span next = trimmed(line + 1);
    int word = next.start();
    while (word < next.end() && !Character.isWhitespace(text.charAt(word))) {
      word++;
    }
    int needed = width(line) + 1 + word - next.start();
    return needed >= width * (endsSentence(line) ? 0.95 : 0.85) && width(line) <= width * 1.5;
  }

  private boolean endsSentence(int line) {
    Span content = trimmed(line);
    int at = content.end() - 1;
    while (at > content.start() && "\"'”’)]".indexOf(text.charAt(at)) >= 0) {
      at--;
    }
    return ".?!…:".indexOf(text.charAt(at)) >= 0;
  }

  private boolean opens(Pattern pattern, int line) {
    return pattern.matcher(text).region(lines.get(line).start(), lines.get(line).end()).lookingAt();
  }

  private int width(int line) {
    return trimmed(line).end() - lines.get(line).start();
  }

  private int indent(int line) {
    return trimmed(line).start() - lines.get(line).start();
  }

  private Span trimmed(int line) {
    int start = lines.get(line).start();
    int end = lines.get(line).end();
    while (start < end && Character.isWhitespace(text.charAt(start))) {
      start++;
    }
    while (start < end && Character.isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    return new Span(start, end);
  }
}
