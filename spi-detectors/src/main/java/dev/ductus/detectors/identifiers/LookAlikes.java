package dev.ductus.detectors.identifiers;

import dev.ductus.Span;
import dev.ductus.language.Words;
import java.lang.Character.UnicodeScript;
import java.util.List;

/** Finds Latin words with a letter of another script, which can mark one copy among many. */
final class LookAlikes {
  private LookAlikes() {}

  /** Searches a text as it was typed, since folding hides these letters. */
  static List<Span> find(String text) {
    return Words.spans(text).stream().filter(span -> mixesScripts(span.of(text))).toList();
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
