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

  /** Where a pronoun can only be the whole subject, as it is not in "the gift for you was". */
  private static final String SUBJECT =
      "(?i)((?<!\\b(?:the|word|pronoun|royal|singular) )\\b(?:we|they)"
          + "|(?:^|[;:] |, but |\\b(?:so|if|when|because|while|although|unless) )you"
          + "|^(?!(?:yes|yeah|no|ok|okay|thanks|sorry|\\w+day) )(?:my )?\\p{L}+ and (?:I|me)"
          + "|^me and (?:my )?\\p{L}+)";

  private static final String SINGULAR =
      "(?i)((?<!\\b(?:and|or|nor) )\\b(?:he|she)|(?:^|[;:] |\\b(?:but|so|if|because) )it)";
  private static final List<Substitution> AGREEMENT =
      List.of(
          new Substitution(SUBJECT + " was(n't)?\\b", "$1 were$2"),
          new Substitution(SUBJECT + " is(n't)?\\b", "$1 are$2"),
          new Substitution(SUBJECT + " has(n't)?\\b", "$1 have$2"),
          new Substitution(SUBJECT + " does(n't)?\\b", "$1 do$2"),
          new Substitution(SINGULAR + " do(n't| not)\\b", "$1 does$2"));
  private static final Pattern OPEN =
      Pattern.compile("(?i)[\\p{L}\\p{N}%](?<!\\b(?:the|an?|and|or|my|your))$");
  private static final Pattern ADDRESS = Pattern.compile("\\p{Ll}+(?:\\p{Lu}|[.:@/]\\S)");

  private Mending() {}

  /** Restores apostrophes, and corrects common misspellings. */
  static String spelling(String sentence, Context context) {
    return Phrasing.apply(
        sentence, Phrasing.usual(Tables.get(context, "spelling").find(sentence, Side.LEFT)));
  }

  /** Makes an auxiliary agree with its pronoun, which a model's draft often leaves as it was. */
  static String agreement(String sentence) {
    return Substitution.all(AGREEMENT, sentence);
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
