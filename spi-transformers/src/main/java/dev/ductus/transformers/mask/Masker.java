package dev.ductus.transformers.mask;

import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Proposal;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Background;
import dev.ductus.stylometry.Collocations;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.StyleRatio;
import dev.ductus.stylometry.Trait;
import dev.ductus.transformers.syntax.EnglishTransformer;
import dev.ductus.transformers.syntax.Facts;
import dev.ductus.transformers.syntax.Window;
import java.util.ArrayList;
import java.util.List;

final class Masker implements Transformer {
  private final Context context;
  private final Strength strength;
  private final List<String> steps;
  private final Author author;

  Masker(Context context, Strength strength, List<String> steps, Author author) {
    this.context = context;
    this.strength = strength;
    this.steps = steps;
    this.author = author;
  }

  @Override
  public Transformer fit(Author writer) {
    return new Masker(context, strength, steps, writer);
  }

  @Override
  public Proposal propose(Document input) {
    if (!context.analyzer().understands(input)) {
      return Proposal.refuse(EnglishTransformer.NOT_ENGLISH);
    }
    Document document = Facts.of(context).lock(Document.of(input.text()).lock(input.locked()));
    Fingerprint known = Fingerprint.of(author, context.analyzer());
    StyleRatio ratio =
        known.total(Trait.WORDS) > 0
            ? StyleRatio.of(known, Background.of(context))
            : StyleRatio.ofTextItself(
                Fingerprint.of(document, context.analyzer()), Background.of(context));
    List<Edit> all = new ArrayList<>();
    for (String id : steps)
      if (!id.equals("typography"))
        all.addAll(context.transformer(id).fit(author).alternatives(document));
    all.removeIf(e -> !document.allows(e));
    double[] gains =
        all.stream()
            .map(e -> Window.around(document.text(), e))
            .mapToDouble(w -> ratio.score(w.before()) - ratio.score(w.after()))
            .toArray();
    List<Edit> chosen =
        new Search(
                document.text(),
                context.analyzer().sentenceSpans(document),
                strength,
                Collocations.of(context),
                context.settings().seed())
            .choose(all, gains);
    Document reworded = document.apply(chosen);
    Document done =
        !steps.contains("typography")
            ? reworded
            : reworded.apply(
                context.transformer("typography").fit(author).propose(reworded).edits());
    return Proposal.of(Composition.of(chosen, done));
  }
}
