package dev.ductus.transformers.en.syntax;

import dev.ductus.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds text that is not the writer's prose: quotations, addresses, markup, code, maths,
 * placeholders and aligned columns.
 */
final class VerbatimSpans {
  private static final Pattern FENCE = Pattern.compile("(?ms)^\\h*+(```|~~~).*?(?:^\\h*+\\1|\\z)");
  private static final Pattern INLINE =
      Pattern.compile(
          String.join(
              "|",
              // A backtick after a space opens TeX's next quotation, and does not close code.
              "``[^`]{1,500}+(?<![\\s(])``",
              "``(?:[^`]{1,1000}?|[^`]{0,500}+`[^`]{1,500}?)(?:''(?!')|\")",
              "``[^`]{1,500}+``",
              "`[^`\\n]{1,500}+(?<![\\s(])`",
              "`[^`]{1,500}?'(?!\\w)",
              "`[^`\\n]{1,500}+`",
              "</?[A-Za-z][^<>]{0,500}+>"));

  /** A price is no formula: its sign has a space on the wrong side, or a digit after it. */
  private static final Pattern MATHS =
      Pattern.compile(
          String.join(
              "|",
              "\\$\\$[^$]{1,2000}+\\$\\$",
              "\\$(?![\\s,.;)])[^$]{1,300}+(?<![\\s(])\\$(?!\\d)",
              "\\$ (?=[^$\\n]{0,80}[-=+^_\\\\'])(?![^$\\n]{0,80} \\p{L}{4})[^$\\n]{1,80}+(?<= )\\$",
              "\\\\\\((?s:.{1,500}?)\\\\\\)",
              "\\\\\\[(?s:.{1,2000}?)\\\\]",
              "\\\\begin\\{((?:equation|align|gather|multline|eqnarray|displaymath|math|verbatim)\\*?)}"
                  + "(?s:.{0,5000}?)\\\\end\\{\\1}"));

  private static final Pattern LINE = Pattern.compile("(?m)^.++$");
  private static final Pattern QUOTED_OR_CODE_LINE =
      Pattern.compile(
          "\\h*+(?:>|#include|\\$ |//)|.*(?:[{}]|\\);|\\):)\\h*+$|\\h*+[\\w .\\[\\]]{1,40} [-+*]?="
              + " \\S");
  private static final Pattern CHUNK = Pattern.compile("[^\\s\\h—“”\"]++");
  private static final Pattern ADDRESS_OR_CODE =
      Pattern.compile(
          "://|[@\\\\=]|^[(]?[#/~]\\w|^--?[a-z]|\\w_\\w|\\p{Ll}\\p{Lu}|\\w\\(|\\w\\.\\w\\w|/\\w++/");
  private static final Pattern PARAGRAPH_END =
      Pattern.compile("\\n\\h*+\\r?\\n|\\n(?<=[^\\n]{101}\\n)|\\z");
  private static final int LONGEST_SINGLE_QUOTATION = 1000;

  private VerbatimSpans() {}

  static List<Span> find(String text) {
    List<Span> spans = new ArrayList<>(AlignedColumns.find(text));
    for (Pattern pattern : List.of(FENCE, INLINE, MATHS, FactLocks.PLACEHOLDER)) {
      pattern.matcher(text).results().forEach(m -> spans.add(new Span(m.start(), m.end())));
    }
    LINE.matcher(text)
        .results()
        .filter(line -> QUOTED_OR_CODE_LINE.matcher(line.group()).lookingAt())
        .forEach(line -> spans.add(new Span(line.start(), line.end())));
    CHUNK
        .matcher(text)
        .results()
        .filter(chunk -> ADDRESS_OR_CODE.matcher(chunk.group()).find())
        .forEach(chunk -> spans.add(new Span(chunk.start(), chunk.end())));
    Matcher end = PARAGRAPH_END.matcher(text);
    for (int start = 0; start < text.length() && end.find(start); start = end.end()) {
      addQuotations(text, start, end.start(), spans);
    }
    return spans;
  }

  /**
   * The marks stay free, so that their shape can change. A quotation may hold others with the same
   * marks, and an open one runs to the end.
   */
  private static void addQuotations(String text, int from, int to, List<Span> spans) {
    int open = -1;
    int nested = 0;
    int single = -1;
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      boolean afterWord = i > from && !isOpeningContext(text.charAt(i - 1));
      boolean beforeWord = i + 1 < to && Character.isLetterOrDigit(text.charAt(i + 1));
      if (open >= 0) {
        if ("\"“«".indexOf(c) >= 0 && !afterWord && beforeWord) {
          nested++;
        } else if ("\"”“»".indexOf(c) >= 0 && nested > 0) {
          nested--;
        } else if ("\"”“»".indexOf(c) >= 0 && (c != '“' || afterWord)) {
          spans.add(new Span(open, i));
          open = -1;
        }
      } else if ("“„«".indexOf(c) >= 0 || ((c == '"' || c == '”') && (!afterWord || beforeWord))) {
        open = i + 1;
      } else if ((c == '\'' || c == '‘') && !afterWord && beforeWord) {
        single = single < 0 || i - single > LONGEST_SINGLE_QUOTATION ? i + 1 : single;
      } else if ((c == '\'' || c == '’') && single >= 0 && afterWord && !beforeWord) {
        if (i - single <= LONGEST_SINGLE_QUOTATION) {
          spans.add(new Span(single, i));
        }
        single = -1;
      }
    }
    if (open >= 0) {
      spans.add(new Span(open, to));
    }
  }

  private static boolean isOpeningContext(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || Character.getType(c) == Character.FORMAT
        || "([{—–-/".indexOf(c) >= 0;
  }
}
