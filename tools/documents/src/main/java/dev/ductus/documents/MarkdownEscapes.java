package dev.ductus.documents;

import dev.ductus.Span;
import java.util.BitSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Keeps text from being read as Markdown, with as few backslashes as that takes. */
final class MarkdownEscapes {
  /** Its backslashes and underscores are TeX's, for the programs that show it. */
  static final Pattern MATHS =
      Pattern.compile("\\$\\$[^$]{1,2000}+\\$\\$|\\$[^\\s\\d$][^\\n$]{0,200}+(?<=\\S)\\$(?!\\d)");

  /** Each match ends with the character to escape. */
  private static final Pattern MARK =
      Pattern.compile(
          "\\\\(?![\\p{Alnum} ])|`|(?<! )\\*|\\*(?! )|(?<![\\p{L}\\p{N}])_(?! )|~(?=~)|(?<=~)~"
              + "|<(?![ =])|&(?=#?\\w{1,32};)|\\[(?=\\^)|(?<=])\\(");

  private static final Pattern LINE_START =
      Pattern.compile(
          "(?m)^(?:[>=|:]|#(?=#*+(?:\\s|$))|[-+](?=[-|:\\s]|$)|\\d{1,9}[.)](?=\\s|$)"
              + "|\\[[^\\]]{1,999}+]:(?=\\s*+\\S*+\\h*+(?:$|[\"'(])))");
  private static final Pattern PLACEHOLDER_OR_MARK =
      Pattern.compile("(\\[\\p{Lu}[\\p{Lu}\\d -]{1,40}+])|[\\\\*_`\\[\\]<>~|#]|&(?=[#\\w])");
  private static final Pattern DEFINITION = Pattern.compile("\\[([^\\[\\]]{1,42}+)]:");

  private MarkdownEscapes() {}

  /** Returns the characters to escape in a paragraph of a file that defines no link. */
  static BitSet of(String paragraph) {
    BitSet escaped = new BitSet();
    MARK.matcher(paragraph).results().forEach(mark -> escaped.set(mark.end() - 1));
    MATHS
        .matcher(paragraph)
        .results()
        .filter(maths -> isInert(maths.group()))
        .forEach(maths -> escaped.clear(maths.start(), maths.end()));
    LINE_START.matcher(paragraph).results().forEach(mark -> escaped.set(mark.end() - 1));
    return escaped;
  }

  private static boolean isInert(String maths) {
    boolean tag = maths.contains("<") && maths.lastIndexOf('>') > maths.indexOf('<');
    return !tag && !maths.contains("`") && !maths.contains("](");
  }

  /**
   * Returns how to spell new text in the place of a span of a user's file. A placeholder such as
   * {@code [NAME 1]} stays as it is, unless it would become a link there.
   */
  static BiFunction<String, Span, String> inPlace(String file) {
    Set<String> labels =
        DEFINITION
            .matcher(file)
            .results()
            .map(found -> "[" + found.group(1).strip().toUpperCase(Locale.ROOT) + "]")
            .collect(Collectors.toSet());
    return (text, at) -> {
      String line = text.replace('\n', ' ');
      String context = line + file.substring(at.end(), Math.min(file.length(), at.end() + 2));
      // The backslash of DOMAIN\login was plain only because a letter followed it.
      boolean lone =
          file.startsWith("\\", at.start() - 1) && !file.startsWith("\\", at.start() - 2);
      return (lone && line.startsWith("[") ? "\\" : "")
          + PLACEHOLDER_OR_MARK
              .matcher(line)
              .replaceAll(found -> Matcher.quoteReplacement(spell(found, context, labels)));
    };
  }

  private static String spell(MatchResult found, String context, Set<String> labels) {
    if (found.group(1) == null) {
      return "\\" + found.group();
    }
    String next = context.substring(found.end());
    boolean links =
        labels.contains(found.group())
            || next.startsWith("(")
            || next.startsWith(":")
            || (next.startsWith("[") && !next.startsWith("[^"));
    return links ? "\\" + found.group().replace("]", "\\]") : found.group();
  }
}
