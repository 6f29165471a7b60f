package dev.ductus.transformers.en.tone;

import dev.ductus.Metric.Explanation;
import dev.ductus.language.Words;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.tone.Draft.Origin;
import dev.ductus.transformers.en.tone.TargetStyle.Reach;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/** Gathers the distinct drafts of sentences, each as it would stand in its document. */
record DraftCollector(TargetStyle style, Context context) {
  private static final double FOR_AGREEMENT = 0.03;

  /** The doubt of a draft that has only some of its writer's changes. */
  private static final double IF_PARTIAL = 0.05;

  List<List<Draft>> draft(List<SourceSentence> passages, boolean neural) {
    List<Map<String, Draft>> all = passages.stream().map(this::byRule).toList();
    if (neural && style.drafter().isPresent()) {
      List<List<Draft>> written = style.drafter().get().draft(passages, context);
      for (int i = 0; i < passages.size(); i++) {
        addWritten(passages.get(i), written.get(i), all.get(i));
      }
    }
    return all.stream().map(drafts -> List.copyOf(drafts.values())).toList();
  }

  private Map<String, Draft> byRule(SourceSentence passage) {
    Cancellation.check();
    Map<String, Draft> drafts = new LinkedHashMap<>();
    style.drafts(passage).forEach(draft -> add(passage, draft, drafts));
    return drafts;
  }

  private void addWritten(SourceSentence passage, List<Draft> written, Map<String, Draft> drafts) {
    DraftFilter filter = new DraftFilter(style, context);
    String reference =
        drafts.keySet().stream().findFirst().map(Detokenizer::natural).orElse(passage.plain());
    Function<String, OptionalDouble> check =
        text ->
            passage.keepsLocked(text)
                ? filter.doubt(passage.plain(), reference, text)
                : OptionalDouble.empty();
    for (Draft rough : written) {
      Cancellation.check();
      String text = passage.adopt(rough.text(), style.reach() == Reach.REGISTER);
      OptionalDouble doubt = check.apply(text);
      if (doubt.isEmpty() && style.reach() == Reach.REGISTER) {
        String source = passage.plain();
        text =
            SentenceDiff.substitutions(
                source,
                text,
                part -> check.apply(SentenceDiff.apply(source, List.of(part))).isPresent());
        doubt = OptionalDouble.of(IF_PARTIAL);
      }
      if (doubt.isPresent()) {
        double total = rough.doubt() + doubt.getAsDouble();
        add(passage, new Draft(style.polish(passage, text), rough.origin(), total), drafts);
      }
    }
  }

  /** Returns a draft without its changes to the words that {@code fidelity} found at fault. */
  Optional<Draft> mend(SourceSentence passage, Draft draft, Explanation faults) {
    String text = Detokenizer.natural(draft.text());
    List<String> doubtful =
        faults.doubtful().stream().map(span -> Words.fold(span.of(text))).toList();
    String mended =
        SentenceDiff.substitutions(
            passage.plain(),
            text,
            part ->
                faults.lost().stream().noneMatch(part.span()::overlaps)
                    && Collections.disjoint(Words.of(part.text()), doubtful));
    String polished = style.polish(passage, mended);
    return settle(passage, new Draft(polished, draft.origin(), draft.doubt() + IF_PARTIAL))
        .filter(other -> !other.text().equals(draft.text()));
  }

  private void add(SourceSentence passage, Draft draft, Map<String, Draft> drafts) {
    settle(passage, draft).ifPresent(own -> drafts.merge(own.text(), own, DraftCollector::agree));
  }

  private Optional<Draft> settle(SourceSentence passage, Draft draft) {
    return Optional.of(passage.settle(draft.text(), style.reach() != Reach.STANCE))
        .filter(passage::allows)
        .map(text -> new Draft(text, draft.origin(), draft.doubt()));
  }

  private static Draft agree(Draft known, Draft again) {
    double doubt = Math.min(known.doubt(), again.doubt()) - FOR_AGREEMENT;
    return known.origin() == again.origin() || again.origin() != Origin.ADAPTER
        ? known
        : new Draft(known.text(), known.origin(), doubt);
  }
}
