package dev.ductus.neural.tokenizer;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lexemes of a Jinja template, read with {@code trim_blocks} and {@code lstrip_blocks}. */
final class JinjaLexer {
  /** Keeps expressions too shallow to overflow the stack. */
  private static final int LONGEST_TAG = 250;

  private static final Pattern OPEN = Pattern.compile("\\{([{%#])([-+]?)");
  private static final Pattern CLOSE = Pattern.compile("\\s*+([-+]?)([}%]})");
  private static final Pattern WORD =
      Pattern.compile("\\s*+(\\w++|[=!<>]=|[-+*/%~|.,:=<>()\\[\\]'\"])");

  enum Kind {
    TEXT,
    STRING,
    /** A name, a number, an operator or a tag's delimiter. */
    CODE
  }

  private record Lexeme(Kind kind, String text) {}

  private final List<Lexeme> lexemes = new ArrayList<>();
  private final String source;
  private int at;
  private int next;

  JinjaLexer(String template) {
    source = template.replaceAll("\r\n?", "\n").replaceFirst("\n\\z", "");
    for (Matcher open = OPEN.matcher(source); open.find(at); ) {
      boolean block = !open.group(1).equals("{");
      int end = open.start();
      if (open.group(2).equals("-")) {
        end = at + JinjaValues.SPACE.trimTrailingFrom(source.substring(at, end)).length();
      } else if (block && open.group(2).isEmpty()) {
        int line = source.lastIndexOf('\n', end - 1) + 1;
        end =
            line >= at && JinjaValues.SPACE.matchesAllOf(source.substring(line, end)) ? line : end;
      }
      lexemes.add(new Lexeme(Kind.TEXT, source.substring(at, end)));
      at = open.end();
      String sign = open.group(1).equals("#") ? comment() : tag("{" + open.group(1));
      if (sign.equals("-")) {
        int word = JinjaValues.SPACE.negate().indexIn(source, at);
        at = word < 0 ? source.length() : word;
      } else if (block && sign.isEmpty() && source.startsWith("\n", at)) {
        at++;
      }
    }
    lexemes.add(new Lexeme(Kind.TEXT, source.substring(at)));
  }

  /** Skips a comment, and returns the sign before its end, if it has one. */
  private String comment() {
    int end = source.indexOf("#}", at);
    if (end < 0) {
      throw new UnsupportedOperationException("a comment that never ends");
    }
    String last = source.substring(Math.max(at, end - 1), end);
    at = end + 2;
    return CharMatcher.anyOf("-+").retainFrom(last);
  }

  /** Reads a tag, and returns the sign before its end, if it has one. */
  private String tag(String opening) {
    lexemes.add(new Lexeme(Kind.CODE, opening));
    Matcher close = CLOSE.matcher(source);
    Matcher word = WORD.matcher(source);
    for (int count = 0; !close.region(at, source.length()).lookingAt(); count++) {
      if (count == LONGEST_TAG || !word.region(at, source.length()).lookingAt()) {
        throw new UnsupportedOperationException("a tag that cannot be read, at character " + at);
      }
      at = word.end();
      String text = word.group(1);
      boolean quote = text.equals("'") || text.equals("\"");
      lexemes.add(
          quote ? new Lexeme(Kind.STRING, string(text.charAt(0))) : new Lexeme(Kind.CODE, text));
    }
    lexemes.add(new Lexeme(Kind.CODE, close.group(2)));
    at = close.end();
    return close.group(1);
  }

  private String string(char quote) {
    StringBuilder text = new StringBuilder();
    while (at + 1 < source.length()) {
      char c = source.charAt(at++);
      if (c == quote) {
        return text.toString();
      }
      if (c == '\\') {
        int known = "nrt\\'\"".indexOf(source.charAt(at++));
        if (known < 0) {
          throw new UnsupportedOperationException("the escape \\" + source.charAt(at - 1));
        }
        c = "\n\r\t\\'\"".charAt(known);
      }
      text.append(c);
    }
    throw new UnsupportedOperationException("a string that never ends");
  }

  boolean done() {
    return next == lexemes.size();
  }

  boolean sees(Kind kind) {
    return !done() && lexemes.get(next).kind() == kind;
  }

  /** Returns whether this code comes after so many other lexemes. */
  boolean sees(int ahead, String code) {
    return next + ahead < lexemes.size()
        && lexemes.get(next + ahead).equals(new Lexeme(Kind.CODE, code));
  }

  /** Moves past this run of code if it comes next. */
  boolean accept(String... codes) {
    for (int i = 0; i < codes.length; i++) {
      if (!sees(i, codes[i])) {
        return false;
      }
    }
    next += codes.length;
    return true;
  }

  void expect(String... codes) {
    if (!accept(codes)) {
      throw unexpected();
    }
  }

  String take() {
    return lexemes.get(next++).text();
  }

  /** Takes a name or a number. */
  String word() {
    if (!sees(Kind.CODE) || !lexemes.get(next).text().matches("\\w+")) {
      throw unexpected();
    }
    return take();
  }

  private UnsupportedOperationException unexpected() {
    return new UnsupportedOperationException(
        done() ? "a block that never ends" : "an unexpected '" + lexemes.get(next).text() + "'");
  }
}
