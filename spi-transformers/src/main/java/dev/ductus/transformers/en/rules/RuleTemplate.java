package dev.ductus.transformers.en.rules;

import dev.ductus.Token;
import dev.ductus.Token.Form;
import dev.ductus.language.en.Morphology;
import dev.ductus.transformers.en.syntax.PatternParser;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenPattern;
import dev.ductus.transformers.en.syntax.TokenPattern.Match;
import dev.ductus.transformers.en.syntax.TokenPattern.Range;
import dev.ductus.transformers.en.syntax.TokenRewrite;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a rule writes. An element is a word or mark, or one of these:
 *
 * <pre>
 * -               nothing
 * OPEN  CLOSE     the marks ( and )
 * ~lemma          the lemma, inflected like the capture "head" or else the first token matched
 * $name           a capture as it stands, or nothing if it is empty
 * $name:FORM      a captured word in that form
 * $name:subject   a capture with a pronoun in the subject's case; likewise :object
 * </pre>
 */
record RuleTemplate(List<String> elements) {
  private static final Map<String, String> SUBJECTS =
      Map.of("me", "I", "him", "he", "her", "she", "us", "we", "them", "they");
  private static final Map<String, String> OBJECTS =
      Map.of("i", "me", "he", "him", "she", "her", "we", "us", "they", "them");

  private static final Map<String, String> MARKS = Map.of("OPEN", "(", "CLOSE", ")");
  private static final TokenPattern BEFORE_INFINITIVE = PatternParser.parse("@modal&!'d|to|please");

  /** Returns nothing if a word cannot take the form that it needs. */
  Optional<TokenRewrite> fill(TaggedSentence sentence, Match match, Morphology morphology) {
    TokenRewrite rewrite = new TokenRewrite(sentence, match.range());
    int headIndex = match.captures().getOrDefault("head", match.range()).from();
    Token head = sentence.token(headIndex);
    // The tagger may take the "put" of "will put" for a participle.
    Form form =
        BEFORE_INFINITIVE.endsAt(sentence, headIndex)
                && head.pos() == Token.PartOfSpeech.VERB
                && sentence.word(headIndex).equals(head.lemma())
            ? Form.BASE
            : head.form();
    for (String element : elements) {
      Optional<String> word;
      if (element.startsWith("$")) {
        int colon = element.indexOf(':');
        Range old =
            match.captures().get(element.substring(1, colon < 0 ? element.length() : colon));
        if (old == null) {
          continue;
        }
        String change = colon < 0 ? "" : element.substring(colon + 1);
        Token token = sentence.token(old.from());
        if (change.matches("[A-Z_]+")) {
          word = morphology.inflect(token.lemma(), token.pos(), Form.valueOf(change));
        } else {
          word = pronoun(sentence, old, change);
          if (word.isEmpty()) {
            rewrite.keep(old);
            continue;
          }
        }
      } else if (element.startsWith("~")) {
        word =
            morphology
                .inflect(element.substring(1), head.pos(), form)
                .filter(unused -> sentence.showsTense(headIndex, morphology));
      } else if (element.equals("-")) {
        continue;
      } else {
        word = Optional.of(MARKS.getOrDefault(element, element));
      }
      if (word.isEmpty()) {
        return Optional.empty();
      }
      rewrite.add(word.get());
    }
    return Optional.of(rewrite);
  }

  private static Optional<String> pronoun(TaggedSentence sentence, Range old, String change) {
    if (change.isEmpty() || old.to() - old.from() > 1) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        (change.equals("subject") ? SUBJECTS : OBJECTS).get(sentence.word(old.from())));
  }
}
