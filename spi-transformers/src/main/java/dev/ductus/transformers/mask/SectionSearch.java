package dev.ductus.transformers.mask;

import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Operators;
import dev.ductus.Span;
import dev.ductus.stylometry.Collocations;
import dev.ductus.transformers.en.syntax.FactLocks;
import dev.ductus.transformers.mask.GreedyEditSelector.Priced;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Searches one section in rounds. While the section still points to its writer, the sentences that
 * expose them most are drafted again, and all that is on offer is weighed afresh.
 */
final class SectionSearch {
  /** A further round drafts one sentence in this many. */
  private static final int REDRAFTED_ONE_IN = 3;

  private final Document document;
  private final List<Span> sentences;
  private final MaskingObjective objective;
  private final GreedyEditSelector selector;
  private final List<Priced> offered = new ArrayList<>();
  private double[] gains = {};
  private List<Edit> chosen = List.of();

  private SectionSearch(
      Operators kit, Document section, MaskingObjective objective, Strength strength) {
    this.document = FactLocks.of(kit).lock(section);
    this.sentences = kit.analyzer().sentenceSpans(document);
    this.objective = objective;
    this.selector =
        new GreedyEditSelector(
            document.text(), sentences, strength, Collocations.of(kit), kit.settings().seed());
  }

  /** Runs the rounds. {@code missing} gathers the steps that lack their models. */
  static SectionSearch run(
      Operators kit,
      Document section,
      EditSources steps,
      MaskingObjective objective,
      Strength strength,
      Map<String, String> missing) {
    SectionSearch search = new SectionSearch(kit, section, objective, strength);
    search.weigh(steps.alternatives(0, search.document, missing));
    for (int round = 1; round < steps.rounds().size(); round++) {
      Document masked = search.document.apply(search.chosen);
      if (objective.isMetBy(masked)) {
        break;
      }
      search.weigh(steps.alternatives(round, search.lockedButForTheWorst(masked), missing));
    }
    return search;
  }

  private void weigh(List<Edit> more) {
    if (offered.addAll(selector.affordable(more))) {
      gains = objective.gains(document, offered.stream().map(Priced::edit).toList());
      chosen = selector.choose(offered, gains);
    }
  }

  private Document lockedButForTheWorst(Document masked) {
    ToDoubleFunction<String> exposure = objective.exposure(document);
    double[] exposures =
        sentences.stream()
            .map(sentence -> masked.fromSource(sentence).of(masked.text()))
            .mapToDouble(exposure)
            .toArray();
    return document.lock(
        IntStream.range(0, exposures.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -exposures[i]))
            .skip((exposures.length + REDRAFTED_ONE_IN - 1) / REDRAFTED_ONE_IN)
            .map(sentences::get)
            .toList());
  }

  /** Returns the edits to make, in text order. */
  List<Edit> chosen() {
    return chosen;
  }

  /** Returns every edit that the search could afford, the greatest gain first. */
  List<Edit> offered() {
    return IntStream.range(0, gains.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -gains[i]))
        .map(i -> offered.get(i).edit())
        .toList();
  }
}
