package dev.ductus.transformers.en.rules;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.language.en.Morphology;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.syntax.EditSpacing;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import java.util.List;

/** Applies one rule file. Used alone, it takes the first sure alternative at each place. */
final class RuleTransformer extends EnglishTransformer {
  private final String id;

  RuleTransformer(String id, Context context) {
    super(context);
    this.id = id;
  }

  @Override
  protected void find(List<TaggedSentence> sentences, int index, List<Edit> edits) {
    RuleBook book = context.shared(RuleBook.class, id, () -> new RuleBook(RuleParser.read(id)));
    edits.addAll(book.find(sentences.get(index), Morphology.of(context)));
  }

  @Override
  protected List<Edit> choose(Document document, List<Edit> alternatives) {
    return EditSpacing.apart(
        document.text(), alternatives.stream().filter(edit -> edit.confidence() == 1).toList());
  }
}
