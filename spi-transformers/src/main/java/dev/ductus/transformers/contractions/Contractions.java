package dev.ductus.transformers.contractions;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Transformer;
import dev.ductus.language.Morphology;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.transformers.syntax.EnglishTransformer;
import dev.ductus.transformers.syntax.Tagged;
import java.util.List;

/** Goes one way or, in its alternatives, both. */
final class Contractions extends EnglishTransformer {
  enum Direction {
    AUTO,
    EXPAND,
    CONTRACT
  }

  private final Direction direction;
  private final Author author;

  Contractions(Context context, Direction direction, Author author) {
    super(context);
    this.direction = direction;
    this.author = author;
  }

  @Override
  public Transformer fit(Author writer) {
    return new Contractions(context, direction, writer);
  }

  @Override
  protected void find(List<Tagged> sentences, int index, List<Edit> edits) {
    Tagged sentence = sentences.get(index);
    Expander expander = new Expander(sentence, Morphology.of(context));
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
    var wanted = rate >= 0.5 ? Expander.REASON : Contractor.REASON;
    return Edit.compatible(alternatives.stream().filter(e -> e.reason().equals(wanted)).toList());
  }
}
