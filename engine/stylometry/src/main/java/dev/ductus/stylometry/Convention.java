package dev.ductus.stylometry;

import dev.ductus.Span;
import dev.ductus.language.Words;
import dev.ductus.language.en.RegionalSpelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A choice in typing that changes no meaning, and the variants that writers pick. */
public enum Convention {
  /** Double quotation marks. */
  QUOTES("(?<!\\d)(\")|([“”])", "straight", "curly"),
  /** Apostrophes inside a word. */
  APOSTROPHES("(?<=\\p{L})(?:(')|(’))(?=\\p{L})", "straight", "curly"),
  /** A dash between words, with the spaces around it. */
  DASHES(
      "(?<=[\\p{L}\"”’)])(?:(—)|( – )|( — )|( - )|( ?-- ?))(?=[\\p{L}\"“‘(])",
      "em",
      "spaced-en",
      "spaced-em",
      "spaced-hyphen",
      "double-hyphen"),
  /** Three stops or one character. */
  ELLIPSES("(?<![.])(\\.\\.\\.)(?![.])|(…)", "stops", "character"),
  /** The spaces between two sentences on a line. */
  SPACING("(?= )(?<=[\\p{Ll}\\d)]{2}[.?!][\"”]?)(?:( )|(  ))(?=[\"“]?\\p{Lu})", "single", "double"),
  /** What divides two paragraphs that are each one long line. */
  PARAGRAPHS(
      "(?=\\v)(?<=\\V{100}[.?!\"”)] {0,3})(?:((?>\\R))|((?>\\R){2}))(?=\\h*+[\\p{Lu}\"“]\\V{100})",
      "line-break", "blank-line"),
  /** What starts such a paragraph. */
  INDENT("(?m)^(?:()|(\\t++)|( {2,}+))(?=[\\p{Lu}\"“][^\\r\\n]{100})", "none", "tab", "spaces"),
  /** Regional spelling. */
  SPELLING("", "american", "british") {
    @Override
    public List<Use> find(String text) {
      List<Use> uses = new ArrayList<>();
      for (Span span : Words.spans(text)) {
        String word = Words.fold(span.of(text));
        int length = word.endsWith("'s") ? word.length() - 2 : word.length();
        String stem = word.substring(0, length);
        Span stemSpan = new Span(span.start(), span.end() - (word.length() - length));
        RegionalSpelling.toBritish(stem).ifPresent(b -> uses.add(new Use(stemSpan, "american")));
        RegionalSpelling.toAmerican(stem).ifPresent(a -> uses.add(new Use(stemSpan, "british")));
      }
      return uses;
    }
  };

  /**
   * One place where the writer chose.
   *
   * @param span the characters that another variant would replace
   * @param variant what they chose
   */
  public record Use(Span span, String variant) {}

  private final Pattern pattern;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> variants;

  Convention(String regex, String... variants) {
    this.pattern = Pattern.compile(regex);
    this.variants = List.of(variants);
  }

  /** Returns the variants' names. */
  public List<String> variants() {
    return variants;
  }

  /** Returns the key under which {@link Trait#TYPING} counts a variant. */
  public String key(String variant) {
    return name().toLowerCase(Locale.ROOT) + "=" + variant;
  }

  /** Returns each place where the text shows this convention, in order. */
  public List<Use> find(String text) {
    List<Use> uses = new ArrayList<>();
    Matcher matcher = pattern.matcher(text);
    while (matcher.find()) {
      for (int i = 0; i < variants.size(); i++) {
        if (matcher.start(i + 1) >= 0) {
          uses.add(new Use(new Span(matcher.start(), matcher.end()), variants.get(i)));
        }
      }
    }
    return uses;
  }
}
