package dev.ductus.transformers.en.contractions;

import static dev.ductus.transformers.en.syntax.PatternParser.parse;

import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.transformers.en.syntax.Casing;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenPattern;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes contractions in one sentence. A verb that is stressed, or ends its clause, stays whole. */
final class Contractor {
  static final Reason REASON = new Reason("contractions/contract", "Makes a contraction");

  private static final Map<String, String> STEMS = Map.of("can", "ca", "will", "wo");
  private static final Map<String, String> CLITICS =
      Map.of(
          "am", "m", "are", "re", "is", "s", "has", "s", "have", "ve", "had", "d", "would", "d",
          "will", "ll");

  private static final TokenPattern NEGATIVE =
      parse(
          "( do|does|did|is|are|was|were|can|could|will&AUX|would|should not"
              + " / has|have|had not (= ADV* PAST_PARTICIPLE|PAST ) ) (! only|merely|to )");
  private static final List<TokenPattern> WEAK =
      List.of(
          parse("( i am / we|you|they are / he|she|it|that|there is ) (! not )"),
          parse("i|we|you|they have (= ADV* PAST_PARTICIPLE )"),
          parse(
              "he|she|it|that|there has (= ADV* been|got|become|gone|come|happened|always|already"
                  + " )"),
          parse(
              "@nominative|you had (= ADV*"
                  + " been|seen|gone|done|taken|known|given|never|already|become|come )"),
          parse("@nominative|you|it will (= ADV* BASE&VERB|be|have )"),
          parse(
              "@nominative|you would (= ADV*"
                  + " be|have|rather|never|like|VERB&BASE&!put&!set&!come&!become&!run&!read&!let&!cut&!hit"
                  + " )"));

  /** Something must follow, and not a word that shows a gap, as in "taller than he is now". */
  private static final TokenPattern GAP_AFTER =
      parse(
          "( $ / @break|CCONJ|to|that|@tensed / ADV+ @end / now|today|then|because|if|when|as|and"
              + " )");

  /** After these, the verb's complement has been moved forward: "what it is for". */
  private static final TokenPattern GAP_BEFORE =
      parse(
          "( what|who|where|whatever|wherever|than|as|how|way|which / how|however|as ADJ|ADV"
              + " / what|which|whose NOUN / COMPARATIVE / @person|thing|place that? )");

  /** The pronoun is not the whole subject: "you and I are", "the point of it is". */
  private static final TokenPattern NOT_SUBJECT =
      parse("( ADP|VERB&GERUND / to VERB / @nominal|@accusative|i and|or / all|both|each )");

  private static final TokenPattern RELATIVE = parse("@nominal|PRON|NUM|ADJ|,");

  private final TaggedSentence sentence;

  Contractor(TaggedSentence sentence) {
    this.sentence = sentence;
  }

  /** Contracts the token at {@code index} with the one before it. */
  Optional<Edit> at(int index) {
    if (sentence.splitsWord(index + 1) || sentence.splitsWord(index - 1)) {
      return Optional.empty();
    }
    String host = sentence.word(index - 1);
    if (sentence.word(index).equals("not")) {
      if (!NEGATIVE.startsAt(sentence, index - 1) || isPseudoCleft(index)) {
        return Optional.empty();
      }
      String stem = Casing.like(sentence.token(index - 1).text(), STEMS.getOrDefault(host, host));
      return Optional.of(
          Edit.of(sentence.span(index - 1, index + 1), stem + "n" + apostrophe() + "t", REASON));
    }
    String clitic = CLITICS.get(sentence.word(index));
    if (clitic == null
        || WEAK.stream().noneMatch(pattern -> pattern.startsAt(sentence, index - 1))
        || GAP_AFTER.startsAt(sentence, index + 1)
        || NOT_SUBJECT.endsAt(sentence, index - 1)
        || (host.equals("that") && RELATIVE.endsAt(sentence, index - 1))
        || (sentence.token(index).lemma().equals("be") && GAP_BEFORE.endsAt(sentence, index - 1))) {
      return Optional.empty();
    }
    Span span =
        new Span(sentence.token(index - 1).span().end(), sentence.token(index).span().end());
    return Optional.of(Edit.of(span, apostrophe() + clitic, REASON));
  }

  /** In "the trick is not worrying", "not" belongs to what follows. */
  private boolean isPseudoCleft(int index) {
    return sentence.word(index - 2).matches("trick|key|problem|point|goal|idea|secret")
        && sentence.word(index + 1).endsWith("ing");
  }

  private String apostrophe() {
    return sentence.document().view(ApostropheStyle.PREFERRED);
  }
}
