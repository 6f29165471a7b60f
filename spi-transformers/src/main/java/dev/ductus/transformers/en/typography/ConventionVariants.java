package dev.ductus.transformers.en.typography;

import dev.ductus.Replacement;
import dev.ductus.Span;
import dev.ductus.stylometry.Convention;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** How each variant of a convention of punctuation or layout is typed. */
final class ConventionVariants {
  private static final Map<String, String> FIXED =
      Map.of(
          "em", "—",
          "spaced-en", " – ",
          "spaced-em", " — ",
          "spaced-hyphen", " - ",
          "double-hyphen", "--",
          "stops", "...",
          "character", "…",
          "single", " ",
          "double", "  ");
  private static final Map<String, String> INDENTS =
      Map.of("none", "", "tab", "\t", "spaces", "   ");

  /** Counting habits skips the doubtful marks, but retyping must take in both of every pair. */
  private static final Pattern DOUBLE = Pattern.compile("[\"“”]");

  /** Two straight ones together are primes, or TeX's closing quote. */
  private static final Pattern SINGLE = Pattern.compile("[‘’]|(?<!')'(?!')");

  private static final Pattern ELISION =
      Pattern.compile("(?i)\\d\\ds?\\b|(?:em|tis|twas|til|n|cause)\\b");

  private ConventionVariants() {}

  static List<Replacement> retype(String text, Convention convention, String variant) {
    if (convention == Convention.QUOTES || convention == Convention.APOSTROPHES) {
      return quotes(text, convention == Convention.QUOTES, variant.equals("curly"));
    }
    List<Replacement> parts = new ArrayList<>();
    for (Convention.Use use : convention.find(text)) {
      if (!use.variant().equals(variant)) {
        String old = use.span().of(text);
        String lineEnd = old.startsWith("\r") ? "\r\n" : "\n";
        String typed =
            switch (convention) {
              case PARAGRAPHS -> lineEnd.repeat(variant.equals("blank-line") ? 2 : 1);
              case INDENT -> INDENTS.getOrDefault(variant, old);
              default -> FIXED.getOrDefault(variant, old);
            };
        parts.add(new Replacement(use.span(), typed));
      }
    }
    return parts;
  }

  private static List<Replacement> quotes(String text, boolean doubled, boolean curly) {
    List<Replacement> parts = new ArrayList<>();
    boolean open = false;
    for (var mark : (doubled ? DOUBLE : SINGLE).matcher(text).results().toList()) {
      int at = mark.start();
      char before = at == 0 ? ' ' : text.charAt(at - 1);
      boolean opens =
          mark.end() < text.length()
              && !Character.isWhitespace(text.charAt(mark.end()))
              && (Character.isWhitespace(before)
                  || "([{—–\"“'‘".indexOf(before) >= 0
                  || (!open && ":-".indexOf(before) >= 0))
              && (doubled || !ELISION.matcher(text).region(mark.end(), text.length()).lookingAt());
      boolean inches = Character.isDigit(before) && !open && !text.startsWith("s", mark.end());
      open =
          opens
              || (open
                  && !doubled
                  && Character.isLetter(before)
                  && mark.end() < text.length()
                  && Character.isLetter(text.charAt(mark.end())));
      String shapes = doubled ? "\"“”" : "'‘’";
      String wanted = String.valueOf(shapes.charAt(!curly ? 0 : opens ? 1 : 2));
      boolean alreadyCurly = mark.group().charAt(0) != shapes.charAt(0);
      if (curly != alreadyCurly && !inches) {
        parts.add(new Replacement(new Span(at, mark.end()), wanted));
      }
    }
    return parts;
  }
}
