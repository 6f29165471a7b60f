package dev.ductus.transformers.en.synonyms;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Reason;
import dev.ductus.Token;
import dev.ductus.language.en.Morphology;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Collocations;
import dev.ductus.transformers.en.syntax.EditContext;
import dev.ductus.transformers.en.syntax.EditSpacing;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import dev.ductus.transformers.en.syntax.TokenRewrite;
import java.util.List;
import java.util.function.Supplier;

/** Replaces words by their neighbours in a thesaurus, inflected to match. */
final class WordSwapper extends EnglishTransformer {
  /** How much worse, in nats, the new word may fit its neighbours than the old one did. */
  private static final double COHESION_LOSS = 3;

  /** A word that the background corpus has fewer times than this would puzzle a reader. */
  private static final int RAREST = 5;

  private final Supplier<Thesaurus> thesaurus;
  private final double similarity;
  private final Reason reason;

  WordSwapper(Context context, Supplier<Thesaurus> thesaurus, double similarity, Reason reason) {
    super(context);
    this.thesaurus = thesaurus;
    this.similarity = similarity;
    this.reason = reason;
  }

  @Override
  protected void find(List<TaggedSentence> sentences, int index, List<Edit> edits) {
    TaggedSentence sentence = sentences.get(index);
    Collocations collocations = Collocations.of(context);
    for (int i = 0; i < sentence.size(); i++) {
      if (!SynonymSlots.isFree(sentence, i, context)) {
        continue;
      }
      int at = i;
      Token token = sentence.token(i);
      for (Thesaurus.Neighbour neighbour : thesaurus.get().neighbours(token.lemma(), token.pos())) {
        if (neighbour.similarity() >= similarity
            && collocations.count(neighbour.lemma()) >= RAREST) {
          Morphology.of(context)
              .inflect(neighbour.lemma(), token.pos(), token.form())
              .flatMap(word -> TokenRewrite.ofWord(sentence, at, word, reason))
              .filter(
                  edit -> fits(EditContext.around(sentence.document().text(), edit), collocations))
              .ifPresent(edits::add);
        }
      }
    }
  }

  private static boolean fits(EditContext window, Collocations collocations) {
    return collocations.cohesion(window.after())
        >= collocations.cohesion(window.before()) - COHESION_LOSS;
  }

  @Override
  protected List<Edit> choose(Document document, List<Edit> alternatives) {
    return EditSpacing.apart(document.text(), alternatives);
  }
}
