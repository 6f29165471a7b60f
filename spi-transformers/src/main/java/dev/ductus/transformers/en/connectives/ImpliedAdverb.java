package dev.ductus.transformers.en.connectives;

import static dev.ductus.transformers.en.syntax.PatternParser.parse;

import com.google.common.collect.ImmutableList;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenPattern;

/**
 * A small word that a sentence may imply, and the kind of gap where it would stand. The more that a
 * word claims, or the more that a model uses it to fill any gap, the surer the model has to be.
 */
enum ImpliedAdverb {
  ACTUALLY(Gap.VERB, 0.12, 1, "actually", "actually", "in fact"),
  REALLY(Gap.VERB, 0.12, 1, "really", "really", "actually"),
  SIMPLY(Gap.VERB, 0.25, 1, "simply", "simply"),
  JUST(Gap.COMPLEMENT, 0.3, 0.6, "just", "just", "simply"),
  INDEED(Gap.VERB, 0.05, 1, "indeed", "indeed", "in fact"),
  ALSO(Gap.VERB, 1, 1, "also", "also"),
  STILL(Gap.VERB, 0.9, 0.6, "still", "still"),
  NOW(Gap.VERB, 0.9, 0.6, "now", "now"),
  THEN(Gap.VERB, 0.4, 0.6, "then", "then"),
  THUS(Gap.VERB, 0.15, 0.6, "therefore", "thus", "therefore"),
  INSTEAD(Gap.VERB, 0.2, 0.6, "instead", "instead"),
  ALL(Gap.VERB, 0.9, 0.6, "all", "all"),
  FURTHER(Gap.VERB, 0.4, 0.6, "further", "further"),
  EVEN(Gap.VERB, 0.5, 0.6, "even", "even"),
  OFTEN(Gap.VERB, 0.6, 0.6, "often", "often"),
  ALWAYS(Gap.VERB, 0.6, 0.55, "always", "always"),
  VERY(Gap.ADJECTIVE, 0.7, 0.6, "very", "very", "quite"),
  EVEN_MORE(Gap.COMPARATIVE, 1, 1, "even", "even"),
  MUCH_MORE(Gap.COMPARATIVE, 0.8, 0.6, "much", "much", "far"),
  OWN(Gap.OWNED, 1.5, 1, "own", "own"),
  BOTH(Gap.PAIR, 1.3, 1, "both", "both"),
  DIFFERENT(Gap.COUNTED, 1, 1, "different", "different"),
  OTHER(Gap.COUNTED, 1.6, 0.6, "other", "other"),
  SUCH(Gap.COUNTED, 0.8, 1, "such", "such"),
  ITSELF(Gap.SUBJECT, 0.7, 1, "itself", "itself"),
  THEMSELVES(Gap.SUBJECT, 0.5, 1, "themselves", "themselves");

  /** A place between two tokens, by what stands on either side. */
  @SuppressWarnings("ImmutableEnumChecker") // A pattern never changes.
  enum Gap {
    VERB(
        "( @nominative|it|you|this|who|which|that|NOUN|PROPN|and|but /"
            + " @nominative|it|you|there|this|who|which|that|NOUN|PROPN @tensed-aux&!do&!does&!did"
            + " )",
        "( VERB&!GERUND / be|been )"),
    COMPLEMENT(
        "@nominative|it|you|there|this|which|NOUN|PROPN @tensed-be", "a|an|the|ADJ|ADP|VERB"),
    ADJECTIVE("@tensed-be|be|a", "ADJ&BASE&!@quantifier&!other&!same (! - )"),
    COMPARATIVE("VERB|AUX", "( more|less ADJ|ADV / ADJ&COMPARATIVE )"),
    OWNED("my|your|his|her|its|our|their", "NOUN"),
    PAIR("ADP|AUX|VERB", "( ADJ and ADJ / NOUN and NOUN / the NOUN and the NOUN )"),
    COUNTED("many|several|two|three|four", "NOUN&PLURAL"),
    SUBJECT("^ the|these NOUN", "@tensed");

    private final TokenPattern left;
    private final TokenPattern right;

    Gap(String left, String right) {
      this.left = parse(left);
      this.right = parse(right);
    }

    boolean liesBefore(TaggedSentence sentence, int token) {
      return right.startsAt(sentence, token) && left.endsAt(sentence, token);
    }
  }

  private final Gap gap;
  private final double certainty;
  private final double ceiling;

  /** The word whose probability counts. */
  final String sign;

  /** The words that may be written. */
  final ImmutableList<String> spellings;

  /**
   * Describes a word.
   *
   * @param certainty the probability that would give full confidence
   * @param ceiling the most confidence: below the usual for a word that adds a time, a cause or a
   *     degree
   */
  ImpliedAdverb(Gap gap, double certainty, double ceiling, String sign, String... spellings) {
    this.gap = gap;
    this.certainty = certainty;
    this.ceiling = ceiling;
    this.sign = sign;
    this.spellings = ImmutableList.copyOf(spellings);
  }

  /** What may stand before a verb may also stand after "is". */
  boolean fitsBefore(TaggedSentence sentence, int token) {
    return gap.liesBefore(sentence, token)
        || (gap == Gap.VERB && Gap.COMPLEMENT.liesBefore(sentence, token));
  }

  double confidence(double probability) {
    return Math.min(ceiling, Math.cbrt(probability / certainty));
  }
}
