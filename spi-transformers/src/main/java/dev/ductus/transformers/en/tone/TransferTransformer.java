package dev.ductus.transformers.en.tone;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Proposal;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.language.en.Commitments;
import dev.ductus.language.en.tone.AbuseLexicon;
import dev.ductus.spi.Context;
import dev.ductus.transformers.learnt.LearntDrafter;
import dev.ductus.transformers.learnt.StyleSide;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Takes, for each sentence, the best draft of a user's model that keeps numbers and adds no abuse.
 */
record TransferTransformer(Path folder, StyleSide target, Context context) implements Transformer {
  private static final Reason REASON =
      new Reason("transfer/model", "Rewrites a sentence in a learnt style");

  @Override
  public Proposal propose(Document document) {
    return proposeAll(List.of(document)).get(0);
  }

  @Override
  public List<Proposal> proposeAll(List<Document> documents) {
    LearntDrafter drafter = new LearntDrafter(folder, target, context);
    List<List<SourceSentence>> passages = documents.stream().map(this::passages).toList();
    Iterator<List<String>> drafts =
        drafter
            .draft(passages.stream().flatMap(List::stream).map(SourceSentence::typed).toList())
            .iterator();
    return passages.stream().map(own -> assemble(own, drafts, drafter)).toList();
  }

  private List<SourceSentence> passages(Document document) {
    Document locked = SourceSentences.lock(document, false);
    return SourceSentences.split(document, context.analyzer()).stream()
        .map(span -> new SourceSentence(locked, span, span.of(document.text())))
        .toList();
  }

  private Proposal assemble(
      List<SourceSentence> passages, Iterator<List<String>> drafts, LearntDrafter drafter) {
    List<Edit> edits = new ArrayList<>();
    List<Span> untreated = new ArrayList<>();
    for (SourceSentence passage : passages) {
      boolean exact = drafter.seesExactly(passage.typed());
      Optional<String> best =
          drafts.next().stream()
              .map(draft -> passage.settle(draft, exact))
              .filter(text -> text.equals(passage.typed()) || isSafe(passage, text))
              .findFirst();
      best.filter(passage::allows)
          .ifPresent(text -> edits.add(new Edit(passage.parts(text), REASON)));
      if (best.map(drafter::fallsShort).orElse(true)) {
        untreated.add(passage.span());
      }
    }
    return Proposal.of(edits).withUntreated(untreated);
  }

  private boolean isSafe(SourceSentence passage, String text) {
    return passage.allows(text)
        && Commitments.of(text).numbers().equals(Commitments.of(passage.typed()).numbers())
        && abuses(text) <= abuses(passage.typed());
  }

  private long abuses(String text) {
    return AbuseLexicon.of(context).find(text).stream()
        .filter(hit -> hit.kind() != AbuseLexicon.Kind.HARSH)
        .count();
  }

  @Override
  public void preload() {
    proposeAll(List.of());
  }
}
