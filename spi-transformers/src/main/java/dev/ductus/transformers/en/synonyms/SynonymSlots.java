package dev.ductus.transformers.en.synonyms;

import static dev.ductus.transformers.en.syntax.PatternParser.parse;

import dev.ductus.Operators;
import dev.ductus.Token;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.WordNet;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenPattern;

/** Finds the words that stand free enough for a synonym to take their place. */
final class SynonymSlots {
  /** Words that carry grammar, negation, modality or quantity more than they name anything. */
  private static final TokenPattern STRUCTURAL =
      parse(
          "@negative|@quantifier|@focus|@degree|@modal|~be|~have|~do|~get|~go|~let|~need|~make|~take"
              + "|~lot|~thing|always|often|sometimes|still|yet|already|well|almost|enough|little"
              + "|first|last|next|possible|likely|certain|necessary|able|used|supposed|@time");

  private static final TokenPattern COMPOUND_NOUN = parse("NOUN @nominal");
  private static final TokenPattern PHRASAL_VERB =
      parse("VERB @accusative? up|down|out|off|away|over|back|around|along|through");

  private SynonymSlots() {}

  static boolean isFree(TaggedSentence sentence, int index, Operators kit) {
    return isOpen(sentence, index, kit) && !isInCompound(sentence, index);
  }

  static boolean isInCompound(TaggedSentence sentence, int index) {
    return COMPOUND_NOUN.startsAt(sentence, index)
        || (index > 0 && COMPOUND_NOUN.startsAt(sentence, index - 1));
  }

  /** Like {@link #isFree}, but allows a compound that WordNet does not list as a set phrase. */
  static boolean isOpen(TaggedSentence sentence, int index, Operators kit) {
    WordNet wordNet = WordNet.of(kit);
    Token token = sentence.token(index);
    String word = sentence.word(index);
    if (!WordNet.CLASSES.contains(token.pos())
        || word.length() < 3
        || !word.chars().allMatch(c -> c >= 'a' && c <= 'z')
        || StopWords.contains(word)
        || sentence.document().isLocked(token.span())
        || sentence.splitsWord(index)
        || sentence.splitsWord(index + 1)
        || !sentence.showsTense(index, Morphology.of(kit))
        || sentence.word(index - 1).matches("more|most|less|least")
        || STRUCTURAL.startsAt(sentence, index)
        || PHRASAL_VERB.startsAt(sentence, index)) {
      return false;
    }
    return !isSetPhrase(sentence, index - 1, wordNet) && !isSetPhrase(sentence, index, wordNet);
  }

  /** Whether WordNet lists this word and the next as one, such as "high school" or "of course". */
  private static boolean isSetPhrase(TaggedSentence sentence, int index, WordNet wordNet) {
    if (index < 0 || index + 1 >= sentence.size()) {
      return false;
    }
    return wordNet.isPhrase(sentence.token(index).lemma(), sentence.token(index + 1).lemma())
        || wordNet.isPhrase(sentence.word(index), sentence.word(index + 1));
  }
}
