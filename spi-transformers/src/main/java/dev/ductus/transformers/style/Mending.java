package dev.ductus.transformers.style;

import dev.ductus.language.tone.Swaps.Side;
import dev.ductus.spi.Context;
import dev.ductus.transformers.syntax.Casing;
import java.util.List;
import java.util.regex.Pattern;

/** Puts right the slips of hasty typing, and leaves the writer's choice of words. */
final class Mending {
  private static final List<Substitution> MARKS =
      List.of(
          new Substitution("(?<![\\w./-])i(?![\\w/-]|\\.\\w)", "I"),
          new Substitution("(?<![!?. ])[!?. ]*?\\?[!?. ]*?(?= \\w|$)", "?"),
          new Substitution("!(?: ?[!.])++", "!"),
          new Substitution("(?<=\\p{L}),++(?=\\p{L})", ", "),
          new Substitution("^[,.;:]++ ++(?=\\p{L})", ""),
          new Substitution(",++ ?(?=[.!?]$)", ""));
  private static final Pattern OPEN =
      Pattern.compile("(?i)[\\p{L}\\p{N}%](?<!\\b(?:the|an?|and|or|my|your))$");
  private static final Pattern ADDRESS = Pattern.compile("\\p{Ll}+(?:\\p{Lu}|[.:@/]\\S)");

  private Mending() {}

  /** Restores apostrophes, and corrects common misspellings. */
  static String spelling(String sentence, Context context) {
    return Phrasing.apply(
        sentence, Phrasing.usual(Tables.get(context, "spelling").find(sentence, Side.LEFT)));
  }

  /** Tidies the marks. A whole sentence also gets its capital, and a mark to close it. */
  static String marks(String text, Passage passage) {
    String tidy = Substitution.all(MARKS, text);
    if (tidy.endsWith(".") && Clause.asks(tidy.substring(0, tidy.length() - 1))) {
      tidy = tidy.substring(0, tidy.length() - 1) + "?";
    } else if (passage.closesLine() && OPEN.matcher(tidy).find()) {
      tidy += Clause.asks(tidy) ? "?" : ".";
    }
    return passage.opensSentence() && !ADDRESS.matcher(tidy).lookingAt()
        ? Casing.capital(tidy)
        : tidy;
  }
}
