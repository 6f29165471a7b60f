package dev.ductus.transformers.en.tone;

import dev.ductus.Document;
import dev.ductus.Token;
import dev.ductus.Token.Form;
import dev.ductus.Token.PartOfSpeech;
import dev.ductus.language.Words;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.WordNet;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.syntax.Casing;
import java.util.List;
import java.util.regex.Pattern;

/** Reads how a sentence opens: with a name, or as a question. */
final class SentenceOpening {
  private static final Pattern ASKS =
      Pattern.compile(
          "(?i)(?:(?:and|but|so|hey|also),? )?(?:(?:what|why|how|where|who|when)(?: \\w+){0,2}?"
              + " (?:is|are|was|were|do|does|did|can|could|would|will|should)(?: not)?"
              + " (?:you|i|we|they|he|she|there|anyone|it|this|that)|(?:what|why|how|where|who)"
              + " (?:is|are|was|were|do|does|did|can|could|would|will|should|about)"
              + "|(?:is|are|was|were|do|does|did|can|could|would|will|should|have|has)"
              + " (?:you|i|we|they|he|she|there|anyone|anybody)|(?:is|does)"
              + " (?:it|this|that))\\b[^.]*");

  private SentenceOpening() {}

  /** Returns the sentence with a small first letter, unless that is a name's. */
  static String small(String sentence, Context context) {
    List<Token> tokens =
        context.analyzer().sentences(Document.of(sentence)).stream()
            .flatMap(s -> s.tokens().stream())
            .toList();
    return tokens.isEmpty()
            || !Character.isLetter(sentence.charAt(0))
            || opensWithName(tokens, context)
        ? sentence
        : Casing.small(sentence);
  }

  private static boolean opensWithName(List<Token> tokens, Context context) {
    Token first = tokens.get(0);
    String word = Words.fold(first.text());
    if (first.text().matches(".+\\p{Lu}.*")) {
      return true;
    }
    boolean title =
        tokens.size() > 1
            && tokens.get(1).text().matches("\\p{Lu}\\p{Ll}.*")
            && first.pos() != PartOfSpeech.VERB;
    // The tagger takes "Laster" in "Laster ran" for a noun, and a kept capital does less harm.
    boolean acts =
        tokens.size() > 1
            && (tokens.get(1).form() == Form.PAST || tokens.get(1).pos() == PartOfSpeech.AUX);
    return !StopWords.contains(word)
        && first.pos() != PartOfSpeech.ADP
        && first.pos() != PartOfSpeech.SCONJ
        && (first.pos() == PartOfSpeech.PROPN || title || acts || !isCommon(word, context));
  }

  /** Returns whether a lower-case word is in everyday use, and not only as a name, as "adam" is. */
  static boolean isCommon(String word, Context context) {
    WordNet wordNet = WordNet.of(context);
    return StopWords.contains(word)
        || WordNet.CLASSES.stream()
            .anyMatch(
                pos ->
                    Morphology.of(context).readings(word, pos).stream()
                        .map(Morphology.Reading::lemma)
                        .anyMatch(
                            lemma ->
                                wordNet.uses(lemma, pos) > 0
                                    && !wordNet.senses(lemma, pos).isEmpty()));
  }

  /** Returns whether a sentence has the word order of a question, whatever its last mark. */
  static boolean asks(String sentence) {
    return ASKS.matcher(sentence).matches();
  }
}
