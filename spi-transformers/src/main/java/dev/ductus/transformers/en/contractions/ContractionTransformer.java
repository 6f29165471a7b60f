package dev.ductus.transformers.en.contractions;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Transformer;
import dev.ductus.language.en.Morphology;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.syntax.TaggedSentence;
import java.util.List;

/** Goes one way or, in its alternatives, both. */
final class ContractionTransformer extends EnglishTransformer {
  enum Direction {
    AUTO,
    EXPAND,
    CONTRACT
  }

  private final Direction direction;
  private final Author author;

  ContractionTransformer(Context context, Direction direction, Author author) {
    super(context);
    this.direction = direction;
    this.author = author;
  }

  @Override
  public Transformer fit(Author writer) {
    return new ContractionTransformer(context, direction, writer);
  }

  @Override
  protected void find(List<TaggedSentence> sentences, int index, List<Edit> edits) {
    TaggedSentence sentence = sentences.get(index);
    ContractionExpander expander = new ContractionExpander(sentence, Morphology.of(context));
    Contractor contractor = new Contractor(sentence);
    for (int i = 1; i < sentence.size(); i++) {
      if (direction != Direction.CONTRACT) {
        expander.at(i).ifPresent(edits::add);
      }
      if (direction != Direction.EXPAND) {
        contractor.at(i).ifPresent(edits::add);
      }
    }
  }

  @Override
  protected List<Edit> choose(Document document, List<Edit> alternatives) {
    if (direction != Direction.AUTO) {
      return Edit.compatible(alternatives);
    }
    double rate =
        Fingerprint.of(author, context.analyzer())
            .contractionRate()
            .orElseGet(
                () -> Fingerprint.of(document, context.analyzer()).contractionRate().orElse(0));
    var wanted = rate >= 0.5 ? ContractionExpander.REASON : Contractor.REASON;
    return Edit.compatible(alternatives.stream().filter(e -> e.reason().equals(wanted)).toList());
  }
}
