package dev.ductus.transformers.style;

import dev.ductus.language.tone.Detokenizer;
import dev.ductus.language.tone.Swaps.Site;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import dev.ductus.transformers.style.Draft.Origin;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers the distinct drafts of sentences, each as it would stand in its document. */
record Drafting(Style style, Context context) {
  private static final int MOST_BY_RULE = 6;
  private static final double DOUBT_PER_RANK = 0.018;
  private static final double DOUBT_OF_ADAPTER = 0.02;
  private static final double FOR_AGREEMENT = 0.02;

  List<List<Draft>> draft(List<Passage> passages, boolean neural) {
    List<Map<String, Draft>> all = passages.stream().map(this::byRule).toList();
    if (neural) {
      Infiller infiller = new Infiller(context);
      Fidelity fidelity = new Fidelity(style, context);
      List<List<Draft>> beams =
          Writer.shipped(style.adapter(), context)
              .write(passages.stream().map(Passage::plain).map(style::prompt).toList());
      for (int i = 0; i < passages.size(); i++) {
        Passage passage = passages.get(i);
        Map<String, Draft> drafts = all.get(i);
        String reference =
            drafts.keySet().stream().findFirst().map(Detokenizer::natural).orElse(passage.plain());
        List<Site> sites = style.sites(passage.plain());
        String filled = infiller.fill(passage.plain(), sites);
        if (!filled.equals(Phrasing.apply(passage.plain(), Phrasing.usual(sites)))) {
          add(
              passage,
              new Draft(style.polish(passage, filled), Origin.INFILLING, DOUBT_PER_RANK),
              drafts);
        }
        for (Draft beam : beams.get(i)) {
          String cased = Detokenizer.natural(passage.settle(beam.text(), style.isTypographic()));
          if (fidelity.holds(passage.plain(), reference, cased)) {
            String polished = style.polish(passage, cased);
            add(
                passage,
                new Draft(polished, Origin.ADAPTER, beam.doubt() + DOUBT_OF_ADAPTER),
                drafts);
          }
        }
      }
    }
    return all.stream().<List<Draft>>map(drafts -> new ArrayList<>(drafts.values())).toList();
  }

  private Map<String, Draft> byRule(Passage passage) {
    Cancellation.check();
    Map<String, Draft> drafts = new LinkedHashMap<>();
    for (String text : style.drafts(passage)) {
      if (drafts.size() < MOST_BY_RULE) {
        add(passage, new Draft(text, Origin.RULES, DOUBT_PER_RANK * drafts.size()), drafts);
      }
    }
    return drafts;
  }

  private void add(Passage passage, Draft draft, Map<String, Draft> drafts) {
    String text = passage.settle(draft.text(), style.isTypographic());
    if (passage.allows(text)) {
      drafts.merge(
          text,
          new Draft(text, draft.origin(), draft.doubt()),
          (known, again) ->
              known.origin() == again.origin()
                  ? known
                  : new Draft(
                      text,
                      known.origin(),
                      Math.max(
                          -FOR_AGREEMENT, Math.min(known.doubt(), again.doubt()) - FOR_AGREEMENT)));
    }
  }
}
