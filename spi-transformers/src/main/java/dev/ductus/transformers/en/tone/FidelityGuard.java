package dev.ductus.transformers.en.tone;

import dev.ductus.Document;
import dev.ductus.Metric.Explanation;
import dev.ductus.Span;
import dev.ductus.language.Words;
import dev.ductus.language.en.StopWords;
import dev.ductus.language.en.tone.SubstitutionTable.Site;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.tone.Draft.Origin;
import dev.ductus.transformers.en.tone.TargetStyle.Reach;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Asks {@code fidelity} whether a draft says the same. That metric takes a change of tone for
 * drift, so a draft also passes if the words that it doubts are those that the style set out to
 * change.
 */
record FidelityGuard(TargetStyle style, Context context) {
  private static final double PASS = 0.5;

  /** A change of register leaves the sense alone, so it explains only so much doubt. */
  private static final double LEAST_IN_REGISTER = 0.2;

  /** A reversed stance fails whatever else was kept, and abuse is replaced from a checked list. */
  boolean isNeededFor(Draft draft) {
    return switch (style.reach()) {
      case STANCE -> false;
      case ABUSE -> draft.origin() == Origin.ADAPTER;
      case REGISTER -> draft.origin() != Origin.CONVENTIONS;
    };
  }

  /** Returns whether each draft is faithful to the source at the same index. */
  List<Boolean> passes(List<String> sources, List<String> drafts) {
    List<Explanation> verdicts =
        context
            .metric("fidelity")
            .explainAll(
                sources.stream().map(Document::of).toList(),
                drafts.stream().map(Document::of).toList());
    return IntStream.range(0, drafts.size())
        .mapToObj(i -> passes(sources.get(i), drafts.get(i), verdicts.get(i)))
        .toList();
  }

  private boolean passes(String source, String draft, Explanation verdict) {
    double score = verdict.score().asDouble().orElse(-1);
    if (score >= PASS || score < (style.reach() == Reach.REGISTER ? LEAST_IN_REGISTER : 0)) {
      return score >= PASS;
    }
    List<Site> sites = style.sites(source);
    List<String> offered =
        sites.stream()
            .flatMap(site -> Words.of(String.join(" ", site.options())).stream())
            .toList();
    return verdict.lost().stream()
            .filter(word -> sites.stream().noneMatch(site -> site.span().overlaps(word)))
            .allMatch(word -> isSlight(word, source))
        && verdict.doubtful().stream()
            .filter(word -> !offered.contains(Words.fold(word.of(draft))))
            .allMatch(word -> isSlight(word, draft));
  }

  /** Taking abuse out moves the small words around it too. */
  private boolean isSlight(Span word, String text) {
    return Words.of(word.of(text)).stream()
        .allMatch(w -> style.reach() == Reach.ABUSE && (StopWords.contains(w) || style.offers(w)));
  }
}
