package dev.ductus.transformers.style;

import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.language.tone.Detokenizer;
import dev.ductus.spi.Context;
import dev.ductus.transformers.style.Draft.Origin;
import dev.ductus.transformers.style.Style.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Chooses among a sentence's drafts, by the style's detector, content, meaning and fluency. */
record Ranking(Style style, Context context) {
  /** Fluency costs more than all the rest, so it only decides among drafts this near the best. */
  private static final double NEAR = 0.1;

  private static final int FINALISTS = 3;
  private static final double PER_NAT = 0.12;
  private static final double FOR_MEANING = 0.04;

  /** A draft, whether it is in the style, and its worth on the scale of a cosine. */
  record Choice(Draft draft, boolean done, double worth) {
    Choice plus(double more) {
      return new Choice(draft, done, worth + more);
    }
  }

  private static final Comparator<Choice> BEST_FIRST =
      Comparator.comparing(Choice::done).thenComparingDouble(Choice::worth).reversed();

  List<Optional<Choice>> choose(List<Passage> passages, List<List<Draft>> drafts, boolean neural) {
    List<String> sources = new ArrayList<>();
    List<String> rewrites = new ArrayList<>();
    for (int i = 0; i < passages.size(); i++) {
      for (Draft draft : drafts.get(i)) {
        sources.add(passages.get(i).plain());
        rewrites.add(Detokenizer.natural(draft.text()));
      }
    }
    Iterator<Verdict> verdicts = style.judge(sources, rewrites).iterator();
    List<Optional<Choice>> chosen = new ArrayList<>();
    for (int i = 0; i < passages.size(); i++) {
      List<Choice> choices = new ArrayList<>();
      for (Draft draft : drafts.get(i)) {
        Verdict verdict = verdicts.next();
        if (verdict.usable()) {
          choices.add(new Choice(draft, verdict.done(), verdict.merit() - draft.doubt()));
        }
      }
      choices.sort(BEST_FIRST);
      choices.removeIf(choice -> choices.get(0).done() && !choice.done());
      chosen.add(
          (neural && choices.size() > 1 ? refine(passages.get(i).plain(), choices) : choices)
              .stream().findFirst());
    }
    return chosen;
  }

  private List<Choice> refine(String source, List<Choice> choices) {
    List<Choice> ranked =
        add(choices, context.metric("content", Options.of("precision", "int8")), source, 1);
    if (style.isTypographic()) {
      // The rules cannot reorder a sentence, and the metric mistakes their spellings for new words.
      Metric meaning = context.metric("meaning");
      ranked.replaceAll(
          choice ->
              choice.draft().origin() != Origin.ADAPTER
                  ? choice
                  : add(List.of(choice), meaning, source, FOR_MEANING).get(0).plus(-FOR_MEANING));
      ranked.sort(BEST_FIRST);
    }
    List<Choice> finalists =
        ranked.stream()
            .filter(choice -> choice.worth() > ranked.get(0).worth() - NEAR)
            .limit(FINALISTS)
            .toList();
    // Against one of themselves, since the source's likelihood would be the same for all.
    String first = Detokenizer.natural(finalists.get(0).draft().text());
    return finalists.size() == 1
        ? finalists
        : add(finalists, context.metric("fluency"), first, PER_NAT);
  }

  private static List<Choice> add(
      List<Choice> choices, Metric metric, String source, double weight) {
    Document before = Document.of(source);
    List<Score> scores =
        metric.scoreAll(
            choices.stream().map(unused -> before).toList(),
            choices.stream()
                .map(choice -> Document.of(Detokenizer.natural(choice.draft().text())))
                .toList());
    List<Choice> sorted = new ArrayList<>();
    for (int i = 0; i < choices.size(); i++) {
      sorted.add(choices.get(i).plus(weight * scores.get(i).asDouble().orElse(0)));
    }
    sorted.sort(BEST_FIRST);
    return sorted;
  }
}
