package dev.ductus.detectors.changes.model;

import dev.ductus.Span;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds lines and paragraphs, whether a paragraph is one line or is wrapped over several. */
final class ParagraphFinder {
  private static final Pattern LINE_END = Pattern.compile("\\R");
  private static final Pattern FENCE = Pattern.compile("```|~~~");
  private static final Pattern MARKED = Pattern.compile("#{1,6} |[-*•] |\\d{1,3}[.)] |\\[\\d+] ");
  private static final String CLOSERS = "\"'”’)]*_";
  private static final int NARROWEST_WRAP = 40;
  private static final int WIDEST_WRAP = 125;

  private record Line(Span span, int indent) {}

  private ParagraphFinder() {}

  /** Returns each line without its end. Only LF ends one, and a final LF starts none. */
  static List<Span> lines(String text) {
    List<Span> lines = new ArrayList<>();
    for (int start = 0, end; start < text.length(); start = end + 1) {
      Cancellation.check();
      end = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start);
      lines.add(new Span(start, end > start && text.charAt(end - 1) == '\r' ? end - 1 : end));
    }
    return lines;
  }

  /** Returns the paragraphs, without the white space around them. A fenced block is one. */
  static List<Span> paragraphs(String text) {
    List<Line> lines = trimmedLines(text);
    int width = wrappedAt(text, lines);
    List<Span> paragraphs = new ArrayList<>();
    for (int first = 0, last; first < lines.size(); first = last + 1) {
      Cancellation.check();
      last = first;
      if (starts(FENCE, text, lines.get(first))) {
        last = closingFence(text, lines, first);
      } else if (!lines.get(first).span().isEmpty()) {
        while (last + 1 < lines.size()
            && continues(text, lines.get(last), lines.get(last + 1), width)) {
          last++;
        }
      }
      if (!lines.get(first).span().isEmpty()) {
        paragraphs.add(lines.get(first).span().union(lines.get(last).span()));
      }
    }
    return paragraphs;
  }

  private static List<Line> trimmedLines(String text) {
    List<Line> lines = new ArrayList<>();
    Matcher ends = LINE_END.matcher(text);
    for (int next = 0; next < text.length(); ) {
      Cancellation.check();
      boolean found = ends.find();
      int start = next;
      int end = found ? ends.start() : text.length();
      while (start < end && isBlank(text.charAt(start))) {
        start++;
      }
      while (start < end && isBlank(text.charAt(end - 1))) {
        end--;
      }
      lines.add(new Line(new Span(start, end), start - next));
      next = found ? ends.end() : text.length();
    }
    return lines;
  }

  private static boolean isBlank(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF';
  }

  private static int closingFence(String text, List<Line> lines, int opening) {
    for (int i = opening + 1; i < lines.size(); i++) {
      if (starts(FENCE, text, lines.get(i))) {
        return i;
      }
    }
    return opening;
  }

  /** Returns the usual length of a wrapped line, or 0 if the text is not wrapped. */
  private static int wrappedAt(String text, List<Line> lines) {
    List<Span> full =
        lines.stream().map(Line::span).filter(span -> span.length() >= NARROWEST_WRAP).toList();
    int[] broken =
        full.stream()
            .filter(span -> span.length() <= WIDEST_WRAP && !endsSentence(text, span))
            .mapToInt(Span::length)
            .sorted()
            .toArray();
    return broken.length > 2 && 2 * broken.length > full.size() ? broken[broken.length / 2] : 0;
  }

  private static boolean continues(String text, Line line, Line next, int width) {
    if (next.span().isEmpty() || starts(FENCE, text, next) || starts(MARKED, text, next)) {
      return false;
    }
    char opening = text.charAt(next.span().start());
    if (text.charAt(line.span().start()) == '>' || opening == '>') {
      return text.charAt(line.span().start()) == opening;
    }
    boolean ended = endsSentence(text, line.span());
    int length = line.span().length();
    if (width > 0 && length >= 0.75 * width && length <= WIDEST_WRAP) {
      return !ended || next.indent() <= line.indent();
    }
    // A long line that lacks its stop is a careless writer's paragraph, not a wrapped line.
    return !ended
        && Character.isLowerCase(opening)
        && length >= NARROWEST_WRAP / 2
        && length <= WIDEST_WRAP;
  }

  private static boolean starts(Pattern pattern, String text, Line line) {
    return pattern.matcher(text).region(line.span().start(), line.span().end()).lookingAt();
  }

  static boolean endsSentence(String text, Span span) {
    int end = span.end();
    while (end > span.start() && CLOSERS.indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return end > span.start() && ".?!…".indexOf(text.charAt(end - 1)) >= 0;
  }
}
