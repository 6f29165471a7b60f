package dev.ductus.transformers.en.rules;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Token;
import dev.ductus.language.en.Morphology;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.syntax.EditSpacing;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Applies one rule file. Used alone, it takes the first sure alternative at each place. */
final class RuleTransformer extends EnglishTransformer {
  private static final int SENTENCES_RECALLED = 2;

  private final String id;

  RuleTransformer(String id, Context context) {
    super(context);
    this.id = id;
  }

  @Override
  protected void find(List<TaggedSentence> sentences, int index, List<Edit> edits) {
    RuleBook book = context.shared(RuleBook.class, id, () -> new RuleBook(RuleParser.read(id)));
    edits.addAll(
        book.find(sentences.get(index), recentNouns(sentences, index), Morphology.of(context)));
  }

  private static Set<String> recentNouns(List<TaggedSentence> sentences, int index) {
    return sentences.subList(Math.max(0, index - SENTENCES_RECALLED), index).stream()
        .flatMap(sentence -> IntStream.range(0, sentence.size()).mapToObj(sentence::token))
        .filter(token -> token.pos() == Token.PartOfSpeech.NOUN)
        .map(Token::lemma)
        .collect(Collectors.toSet());
  }

  @Override
  protected List<Edit> choose(Document document, List<Edit> alternatives) {
    return EditSpacing.apart(
        document.text(), alternatives.stream().filter(edit -> edit.confidence() == 1).toList());
  }
}
