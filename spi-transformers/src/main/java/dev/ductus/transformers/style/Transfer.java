package dev.ductus.transformers.style;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Proposal;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.UnavailableException;
import dev.ductus.language.Commitments;
import dev.ductus.language.tone.Detokenizer;
import dev.ductus.spi.Context;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Takes, for each sentence, the likeliest beam of a user's adapter that keeps its numbers. */
record Transfer(Path folder, Context context) implements Transformer {
  private static final Reason REASON =
      new Reason("transfer/adapter", "Rewrites a sentence with a T5 adapter");

  @Override
  public Proposal propose(Document document) {
    return proposeAll(List.of(document)).get(0);
  }

  @Override
  public List<Proposal> proposeAll(List<Document> documents) {
    List<List<Passage>> passages = documents.stream().map(this::passages).toList();
    Iterator<List<Draft>> beams;
    try {
      beams =
          Writer.read(folder, context)
              .write(passages.stream().flatMap(List::stream).map(Passage::plain).toList())
              .iterator();
    } catch (NoClassDefFoundError e) {
      throw new UnavailableException("'transfer' needs ductus-neural on the class path", e);
    }
    return passages.stream().map(own -> assemble(own, beams)).toList();
  }

  private List<Passage> passages(Document document) {
    Document locked = Passages.lock(document, false);
    return Passages.split(document, context.analyzer()).stream()
        .map(span -> new Passage(locked, span, Detokenizer.natural(span.of(document.text()))))
        .toList();
  }

  private static Proposal assemble(List<Passage> passages, Iterator<List<Draft>> beams) {
    List<Edit> edits = new ArrayList<>();
    List<Span> untreated = new ArrayList<>();
    for (Passage passage : passages) {
      Optional<String> best =
          beams.next().stream()
              .map(beam -> passage.settle(beam.text(), true))
              .filter(text -> text.equals(passage.typed()) || passage.allows(text))
              .filter(
                  text ->
                      Commitments.of(text)
                          .numbers()
                          .equals(Commitments.of(passage.typed()).numbers()))
              .findFirst();
      best.filter(passage::allows)
          .ifPresent(text -> edits.add(new Edit(passage.parts(text), REASON)));
      if (best.isEmpty()) {
        untreated.add(passage.span());
      }
    }
    return Proposal.of(edits).withUntreated(untreated);
  }

  @Override
  public void preload() {
    proposeAll(List.of());
  }
}
