package dev.ductus.detectors.identifiers;

import dev.ductus.Span;
import dev.ductus.language.Words;
import java.lang.Character.UnicodeScript;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The identifiers that show in a text's characters alone. */
enum Trace {
  /** A closing formula, with the name that follows it, or a name after a dash on the last line. */
  SIGN_OFF(
      "(?m)^\\h{0,40}+((?i:(?:(?:with )?(?:best|kind|warm|warmest|many|all the|yours) )?"
          + "(?:regards|wishes|best|cheers|sincerely|faithfully|truly|yours|thanks|thank you|love"
          + "|respectfully|take care))(?:[,!]?\\h*+\\R\\s{0,40}+|,\\h++)\\p{Lu}\\V{0,40}+)$"
          + "|^\\h{0,40}+([-–—~]{1,2}\\h?\\p{Lu}[\\p{L}. ]{0,30}+)\\s{0,40}+\\z"
          + "|^(Sent from my \\V{1,40}+)"),
  /** An e-mail address, a handle or a telephone number. */
  CONTACT(
      "(?<![\\w.+-])([\\w.+-]{1,64}+@[\\w-]{1,63}+(?:\\.[\\w-]{1,63}+){1,8}+)"
          + "|(?<![\\w/])((?:@|/?u/)\\w{3,30}+)"
          + "|(?<![\\w.,-])(\\+\\d{1,3}+(?:[ .-]?\\(?\\d{1,4}+\\)?){3,6}+"
          + "|(?:\\(\\d{3,5}\\) ?|0\\d{2,4}[ -]|\\d{3}[ .-])\\d{3,4}[ .-]?\\d{3,4}(?!\\d))"),
  /** A link's query, which often names the account or the device that shared it. */
  LINK_PARAMETER("(?:https?://|www\\.)[^\\s?]{1,2000}+(\\?[^\\s\"<>]{0,2000}[\\w=%])"),
  /** A Latin word with a letter of another script, which can mark one copy among many. */
  LOOK_ALIKE("") {
    @Override
    List<Span> find(String text) {
      return Words.spans(text).stream().filter(span -> mixesScripts(span.of(text))).toList();
    }
  };

  private final Pattern pattern;

  Trace(String regex) {
    this.pattern = Pattern.compile(regex);
  }

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  List<Span> find(String text) {
    return pattern
        .matcher(text)
        .results()
        .map(
            match -> {
              int group = 1;
              while (match.start(group) < 0) {
                group++;
              }
              return new Span(match.start(group), match.end(group));
            })
        .toList();
  }

  private static boolean mixesScripts(String word) {
    boolean styled =
        word.codePoints()
            .anyMatch(c -> (c >= 0xFF21 && c <= 0xFF5A) || (c >= 0x1D400 && c <= 0x1D6A3));
    return uses(word, UnicodeScript.LATIN)
        && (styled || uses(word, UnicodeScript.CYRILLIC) || uses(word, UnicodeScript.GREEK));
  }

  private static boolean uses(String word, UnicodeScript script) {
    return word.codePoints().anyMatch(c -> UnicodeScript.of(c) == script);
  }
}
