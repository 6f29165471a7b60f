package dev.ductus.transformers.en.tone;

import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.tone.Draft.Origin;
import dev.ductus.transformers.en.tone.TargetStyle.Reach;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Gathers the distinct drafts of sentences, each as it would stand in its document. */
record DraftCollector(TargetStyle style, Context context) {
  private static final double FOR_AGREEMENT = 0.02;

  List<List<Draft>> draft(List<SourceSentence> passages, boolean neural) {
    List<Map<String, Draft>> all = passages.stream().map(this::byRule).toList();
    if (neural && style.drafter().isPresent()) {
      List<List<Draft>> written = style.drafter().get().draft(passages);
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
    for (Draft rough : written) {
      String text = passage.adopt(rough.text(), style.reach() == Reach.REGISTER);
      if (passage.keepsLocked(text)) {
        OptionalDouble doubt = filter.doubt(passage.plain(), reference, text);
        if (doubt.isPresent()) {
          String polished = style.polish(passage, text);
          add(
              passage,
              new Draft(polished, rough.origin(), rough.doubt() + doubt.getAsDouble()),
              drafts);
        }
      }
    }
  }

  private void add(SourceSentence passage, Draft draft, Map<String, Draft> drafts) {
    String text = passage.settle(draft.text(), style.reach() != Reach.STANCE);
    if (passage.allows(text)) {
      drafts.merge(text, new Draft(text, draft.origin(), draft.doubt()), DraftCollector::agree);
    }
  }

  private static Draft agree(Draft known, Draft again) {
    double doubt = Math.min(known.doubt(), again.doubt()) - FOR_AGREEMENT;
    return known.origin() == again.origin() || again.origin() != Origin.ADAPTER
        ? known
        : new Draft(known.text(), known.origin(), Math.max(-FOR_AGREEMENT, doubt));
  }
}
