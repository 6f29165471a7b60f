package dev.ductus.transformers.en.syntax;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Proposal;
import dev.ductus.Transformer;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.List;

/**
 * A transformer of English prose. It refuses other languages and never touches a {@link FactLocks
 * fact}.
 */
public abstract class EnglishTransformer implements Transformer {
  /** The reason for refusing another language. */
  public static final String NOT_ENGLISH = "the text does not look like English";

  /** The toolkit's services. */
  protected final Context context;

  /** Creates one. */
  protected EnglishTransformer(Context context) {
    this.context = context;
  }

  /** Adds every edit for one sentence, the preferred first. */
  protected abstract void find(List<TaggedSentence> sentences, int index, List<Edit> edits);

  /** Returns the edits to apply when the transformer is used alone, from all that it found. */
  protected List<Edit> choose(Document document, List<Edit> alternatives) {
    return Edit.compatible(alternatives);
  }

  @Override
  public final Proposal propose(Document document) {
    return context.analyzer().understands(document)
        ? Proposal.of(choose(document, alternatives(document)))
        : Proposal.refuse(NOT_ENGLISH);
  }

  @Override
  public final List<Edit> alternatives(Document document) {
    if (!context.analyzer().understands(document)) {
      return List.of();
    }
    FactLocks facts = FactLocks.of(context);
    Document locked = facts.lock(document);
    List<TaggedSentence> sentences = facts.tag(locked);
    List<Edit> edits = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      Cancellation.check();
      find(sentences, i, edits);
    }
    return edits.stream().filter(locked::allows).toList();
  }

  @Override
  public void preload() {
    alternatives(Document.of("The models load now, and it isn't slow."));
  }
}
