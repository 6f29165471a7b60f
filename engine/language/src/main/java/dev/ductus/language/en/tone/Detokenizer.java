package dev.ductus.language.en.tone;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Undoes the spacing of tokenised corpora, so that a model cannot tell styles apart by how their
 * files were prepared. Natural text keeps its words, and gets straight quotes and single spaces.
 */
public final class Detokenizer {
  private record Step(Pattern pattern, String replacement) {
    Step(String regex, String replacement) {
      this(Pattern.compile(regex), replacement);
    }
  }

  private static final List<Step> STEPS =
      List.of(
          new Step("[‘’]|(?<=\\p{L})[`´](?=(?:t|s|m|d|re|ve|ll)\\b)", "'"),
          new Step("[“”]|``|''", "\""),
          new Step("[\\s\\h]++", " "),
          new Step("(?i)(?<=\\w) ?n ?' ?t\\b", "n't"),
          new Step("(?i)(?<=\\w) ' ?(s|m|d|re|ve|ll)\\b", "'$1"),
          new Step("(?i)\\b(gon|wan) (na)\\b", "$1$2"),
          new Step(" ([,.;:!?%)\\]])(?![\\w)(])", "$1"),
          new Step(" ([.!?)]++)(?= |$)", "$1"),
          new Step("(?<![:;])([(\\[]) ", "$1"),
          new Step("(?<!\\S)(?<!\\d )([$#]) (?=\\d|_num_)", "$1"),
          new Step("(^| )\" ([^\"]*?) ?\"", "$1\"$2\""));

  private static final Pattern SMALL_I = Pattern.compile("\\bi\\b");

  private Detokenizer() {}

  /** Returns the text as a person would have spaced it. */
  public static String natural(String text) {
    String result = text;
    for (Step step : STEPS) {
      result = step.pattern().matcher(result).replaceAll(step.replacement());
    }
    return result.strip();
  }

  /** Returns the same in lower case. */
  public static String lower(String text) {
    return natural(text).toLowerCase(Locale.ROOT);
  }

  /** Returns the same with a closing mark, and a capital only at the start and in "I". */
  public static String uniform(String text) {
    String lower = SMALL_I.matcher(lower(text)).replaceAll("I");
    if (lower.isEmpty()) {
      return lower;
    }
    String stop = Character.isLetterOrDigit(lower.charAt(lower.length() - 1)) ? "." : "";
    return Character.toUpperCase(lower.charAt(0)) + lower.substring(1) + stop;
  }
}
