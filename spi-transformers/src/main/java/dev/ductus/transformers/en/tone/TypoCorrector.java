package dev.ductus.transformers.en.tone;

import dev.ductus.language.en.tone.SubstitutionTable.Side;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.SpellingCorrector;
import dev.ductus.transformers.en.syntax.Casing;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** Puts right the slips of hasty typing, and leaves the writer's choice of words. */
final class TypoCorrector {
  private static final List<RegexSubstitution> MARKS =
      List.of(
          new RegexSubstitution("(?<![\\w./-])i(?![\\w/-]|\\.\\w)", "I"),
          new RegexSubstitution("(?<![!?. ])[!?. ]*?\\?[!?. ]*?(?= \\w|$)", "?"),
          new RegexSubstitution("!(?: ?[!.])++", "!"),
          new RegexSubstitution("(?<=\\p{L}),++(?=\\p{L})", ", "),
          new RegexSubstitution("^[,.;:]++ ++(?=\\p{L})", ""),
          new RegexSubstitution(",++ ?(?=[.!?]$)", ""));

  /** Where a pronoun can only be the whole subject, as it is not in "the gift for you was". */
  private static final String SUBJECT =
      "(?i)((?<!\\b(?:the|word|pronoun|royal|singular) )\\b(?:we|they)"
          + "|(?:^|[;:] |, but |\\b(?:so|if|when|because|while|although|unless) )you"
          + "|^(?!(?:yes|yeah|no|ok|okay|thanks|sorry|\\w+day) )(?:my )?\\p{L}+ and (?:I|me)"
          + "|^me and (?:my )?\\p{L}+)";

  private static final String SINGULAR =
      "(?i)((?<!\\b(?:and|or|nor) )\\b(?:he|she)|(?:^|[;:] |\\b(?:but|so|if|because) )it)";
  private static final List<RegexSubstitution> AGREEMENT =
      List.of(
          new RegexSubstitution(SUBJECT + " was(n't)?\\b", "$1 were$2"),
          new RegexSubstitution(SUBJECT + " is(n't)?\\b", "$1 are$2"),
          new RegexSubstitution(SUBJECT + " has(n't)?\\b", "$1 have$2"),
          new RegexSubstitution(SUBJECT + " does(n't)?\\b", "$1 do$2"),
          new RegexSubstitution(SINGULAR + " do(n't| not)\\b", "$1 does$2"));
  private static final Pattern OPEN =
      Pattern.compile("(?i)[\\p{L}\\p{N}%](?<!\\b(?:the|an?|and|or|my|your)|://\\S{1,500})$");
  private static final Pattern ADDRESS = Pattern.compile("\\p{Ll}+(?:\\p{Lu}|[.:@/]\\S)");

  /** A word in lower case, with its neighbours as groups. */
  private static final Pattern WORD =
      Pattern.compile(
          "(?<=^|(?:\\b(\\p{L}{1,20})|[^\\p{L}]) )[a-z]{4,30}+(?= (\\p{L}+)|[.,;:!?]*+(?: |$))");

  private TypoCorrector() {}

  /** Restores apostrophes, and spells out the letters that stand for words. */
  static String slips(String sentence, Context context) {
    return SentenceEditor.apply(
        sentence,
        SentenceEditor.usual(BundledTables.get(context, "spelling").find(sentence, Side.LEFT)));
  }

  /** Corrects the misspellings that leave no doubt. */
  static String spelling(String sentence, Context context) {
    SpellingCorrector corrector = SpellingCorrector.of(context);
    return WORD.matcher(sentence)
        .replaceAll(
            word ->
                corrector
                    .correction(
                        Objects.toString(word.group(1), ".").toLowerCase(Locale.ROOT),
                        word.group(),
                        Objects.toString(word.group(2), "."))
                    .orElse(word.group()));
  }

  /** Makes an auxiliary agree with its pronoun, which a model's draft often leaves as it was. */
  static String agreement(String sentence) {
    return RegexSubstitution.all(AGREEMENT, sentence);
  }

  /** Tidies the marks. A whole sentence also gets its capital, and a mark to close it. */
  static String marks(String text, SourceSentence passage) {
    String tidy = RegexSubstitution.all(MARKS, text);
    if (tidy.endsWith(".") && SentenceOpening.asks(tidy.substring(0, tidy.length() - 1))) {
      tidy = tidy.substring(0, tidy.length() - 1) + "?";
    } else if (passage.closesLine() && OPEN.matcher(tidy).find()) {
      tidy += SentenceOpening.asks(tidy) ? "?" : ".";
    }
    return passage.opensSentence() && !ADDRESS.matcher(tidy).lookingAt()
        ? Casing.capital(tidy)
        : tidy;
  }
}
