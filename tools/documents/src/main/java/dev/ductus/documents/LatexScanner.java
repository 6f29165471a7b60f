package dev.ductus.documents;

import dev.ductus.BadInputException;
import dev.ductus.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A position in LaTeX source, and the steps over its commands, arguments and comments. */
final class LatexScanner {
  private static final Pattern COMMAND = Pattern.compile("\\\\(?:[a-zA-Z@]++|(?s:.)|\\z)");
  private static final Pattern OPTION = Pattern.compile("\\[[^\\]]{0,500}+]");
  private static final Pattern BEFORE_ARGUMENT = Pattern.compile("\\h*+\\R?+\\h*+(?=\\{)");
  private static final Pattern REST_OF_LINE = Pattern.compile("[^\\r\\n]*+");

  private final ReadContext source;
  private final String text;
  private final int end;
  private int at;

  LatexScanner(ReadContext source, String text, Span span) {
    this.source = source;
    this.text = text;
    this.at = span.start();
    this.end = span.end();
  }

  int at() {
    return at;
  }

  boolean hasMore() {
    return at < end;
  }

  /** Returns the next character, or zero at the end. */
  char peek() {
    return hasMore() ? text.charAt(at) : 0;
  }

  void skip(int count) {
    at = Math.min(end, at + count);
  }

  /** Steps over a pattern if it comes next, and says whether it did. */
  boolean take(Pattern pattern) {
    Matcher found = pattern.matcher(text).region(at, end);
    boolean next = found.lookingAt();
    at = next ? found.end() : at;
    return next;
  }

  boolean take(String literal) {
    boolean next = at + literal.length() <= end && text.startsWith(literal, at);
    skip(next ? literal.length() : 0);
    return next;
  }

  /** Returns the name of the command that comes next. */
  String command() {
    int start = at;
    take(COMMAND);
    return text.substring(start + 1, at);
  }

  String restOfLine() {
    int start = at;
    take(REST_OF_LINE);
    return text.substring(start, at);
  }

  /** Steps over a star and optional arguments. */
  void options() {
    take("*");
    boolean more = true;
    while (more) {
      more = take(OPTION);
    }
  }

  /** Steps over options and up to the brace of an argument, and says whether there is one. */
  boolean toArgument() {
    options();
    return take(BEFORE_ARGUMENT);
  }

  /**
   * Steps over an argument, and returns what its braces hold, or an empty span if there is none.
   */
  Span argument() {
    if (!toArgument()) {
      return new Span(at, at);
    }
    Span inside = group();
    at = inside.end() + 1;
    return inside;
  }

  /** Steps over all the arguments that follow without a space. */
  void arguments() {
    options();
    while (peek() == '{') {
      argument();
      options();
    }
  }

  /** Returns what the braces that open here hold, and stays. A link's % starts no comment. */
  Span group() {
    int depth = 0;
    for (int i = at; i < end; i++) {
      char c = text.charAt(i);
      if (c == '\\') {
        i++;
      } else if (c == '%' && Character.isWhitespace(text.charAt(i - 1))) {
        while (i + 1 < end && text.charAt(i + 1) != '\n' && text.charAt(i + 1) != '\r') {
          i++;
        }
      } else if (c == '{') {
        source.check(Limit.NESTING, ++depth);
      } else if (c == '}' && --depth == 0) {
        return new Span(at + 1, i);
      }
    }
    throw unclosed("a brace", at);
  }

  /** Steps past the closer of verbatim text, and returns the text before it. */
  Span verbatimUntil(String closer) {
    int found = text.indexOf(closer, at);
    if (found < 0 || found + closer.length() > end) {
      throw unclosed("an environment", at);
    }
    Span inside = new Span(at, found);
    at = found + closer.length();
    return inside;
  }

  /** Steps past the closer of maths. One that is escaped, in braces or in a comment is not it. */
  void mathsUntil(String closer) {
    int start = at;
    int depth = 0;
    while (depth > 0 || !take(closer)) {
      switch (peek()) {
        case 0 -> throw unclosed("maths", start);
        case '%' -> restOfLine();
        case '\\' -> skip(2);
        default -> {
          depth += peek() == '{' ? 1 : peek() == '}' ? -1 : 0;
          skip(1);
        }
      }
    }
  }

  private BadInputException unclosed(String what, int where) {
    long line = text.substring(0, where).chars().filter(c -> c == '\n').count() + 1;
    return source.refusal("opens " + what + " on line " + line + " and never closes it");
  }
}
