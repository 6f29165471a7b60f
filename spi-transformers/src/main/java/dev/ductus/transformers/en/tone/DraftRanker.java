package dev.ductus.transformers.en.tone;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.ductus.Document;
import dev.ductus.Metric.Explanation;
import dev.ductus.Options;
import dev.ductus.Score;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.tone.Draft.Origin;
import dev.ductus.transformers.en.tone.TargetStyle.Reach;
import dev.ductus.transformers.en.tone.TargetStyle.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Chooses among a sentence's drafts. A draft's merit is the product of its clarity of style, its
 * content, its grammar and its fidelity, since it fails if any one does. The cheaper models judge
 * first, and each leaves fewer drafts for the next.
 */
record DraftRanker(TargetStyle style, DraftCollector collector, Context context) {
  private static final int FOR_GRAMMAR = 8;

  /** The most drafts of a sentence that {@code fidelity} reads. */
  private static final int READINGS = 4;

  /** The share of its merit that a draft keeps if it is not yet in the style. */
  private static final double IF_UNDONE = 0.8;

  /** The same, whatever the classifier of grammar says. */
  private static final double DESPITE_GRAMMAR = 0.4;

  /** A model's draft that is less like its source than this says something else. */
  private static final double LEAST_CONTENT = 0.35;

  /** Of the drafts that {@code fidelity} only just passes, half have drifted. */
  private static final double LEAST_FIDELITY = 0.6;

  /** A draft, and whether it is in the style. */
  record Choice(Draft draft, boolean done, double merit) {
    private String text() {
      return Detokenizer.natural(draft.text());
    }

    private double worth() {
      return merit - draft.doubt();
    }

    private Choice times(double factor) {
      return new Choice(draft, done, merit * factor);
    }

    private boolean isWritten() {
      return draft.origin() == Origin.ADAPTER;
    }
  }

  private static final Comparator<Choice> BEST_FIRST =
      Comparator.comparingDouble(Choice::worth).reversed();

  Optional<Choice> choose(SourceSentence passage, List<Draft> drafts, boolean neural) {
    Cancellation.check();
    List<Choice> choices = rank(passage, drafts, neural);
    return neural && style.reach() == Reach.REGISTER
        ? byFidelity(passage, choices)
        : choices.stream().findFirst();
  }

  private List<Choice> rank(SourceSentence passage, List<Draft> drafts, boolean neural) {
    List<Choice> choices = best(byStyle(passage, drafts), drafts.size());
    return neural && !choices.isEmpty()
        ? best(byGrammar(best(byContent(passage, choices), FOR_GRAMMAR)), FOR_GRAMMAR)
        : choices;
  }

  private static List<Choice> best(List<Choice> choices, int most) {
    return choices.stream().filter(c -> c.merit() > 0).sorted(BEST_FIRST).limit(most).toList();
  }

  private List<Choice> byStyle(SourceSentence passage, List<Draft> drafts) {
    List<String> texts = drafts.stream().map(draft -> Detokenizer.natural(draft.text())).toList();
    return Streams.zip(drafts.stream(), style.judge(passage, texts).stream(), DraftRanker::judged)
        .toList();
  }

  private static Choice judged(Draft draft, Verdict verdict) {
    double merit = verdict.usable() ? verdict.clarity() * (verdict.done() ? 1 : IF_UNDONE) : 0;
    return new Choice(draft, verdict.done(), merit);
  }

  /** A new register is new words for the same thing, so there the cosine counts for less. */
  private List<Choice> byContent(SourceSentence passage, List<Choice> choices) {
    List<Score> cosines =
        context
            .metric("content", Options.of("precision", "int8"))
            .scoreAll(
                Collections.nCopies(choices.size(), Document.of(passage.plain())),
                choices.stream().map(choice -> Document.of(choice.text())).toList());
    List<Choice> judged = new ArrayList<>();
    for (int i = 0; i < choices.size(); i++) {
      double cosine = cosines.get(i).asDouble().orElse(0);
      double kept =
          Math.pow(Math.max(LEAST_CONTENT, cosine), style.reach() == Reach.REGISTER ? 0.5 : 1);
      Choice choice = choices.get(i);
      judged.add(choice.times(choice.isWritten() && cosine < LEAST_CONTENT ? 0 : kept));
    }
    return judged;
  }

  /**
   * Asks the shipped classifier of well-formed sentences, to which case and spacing are nothing.
   */
  private List<Choice> byGrammar(List<Choice> choices) {
    Adapter head = BundledAdapters.adapter("grammar", context);
    List<float[]> sound =
        Model.load(context, head.base())
            .classifier(head, Precision.INT8)
            .classify(choices.stream().map(choice -> Detokenizer.uniform(choice.text())).toList());
    return IntStream.range(0, choices.size())
        .mapToObj(
            i -> choices.get(i).times(DESPITE_GRAMMAR + (1 - DESPITE_GRAMMAR) * sound.get(i)[1]))
        .toList();
  }

  /**
   * Reads the model's drafts, best first, while one could still win. Beams often share a fault, so
   * a draft that fails is tried again without it. The metric takes a table's wordings for drift no
   * less often when they are right, so it is not asked about those.
   */
  private Optional<Choice> byFidelity(SourceSentence passage, List<Choice> choices) {
    List<Choice> sound = new ArrayList<>(choices.stream().filter(c -> !c.isWritten()).toList());
    Queue<Choice> unread = new PriorityQueue<>(BEST_FIRST);
    choices.stream().filter(Choice::isWritten).forEach(unread::add);
    Set<String> seen = new HashSet<>(Lists.transform(choices, choice -> choice.draft().text()));
    for (int read = 0; read < READINGS && !unread.isEmpty(); read++) {
      Choice choice = unread.remove();
      if (sound.stream().anyMatch(leader -> leader.worth() >= choice.worth())) {
        break;
      }
      Explanation reading =
          context
              .metric("fidelity")
              .explainAll(
                  List.of(Document.of(passage.plain())), List.of(Document.of(choice.text())))
              .get(0);
      double fidelity = reading.score().asDouble().orElse(0);
      if (fidelity >= LEAST_FIDELITY) {
        sound.add(choice.times(Math.sqrt(fidelity)));
      } else {
        collector
            .mend(passage, choice.draft(), reading)
            .filter(mended -> seen.add(mended.text()))
            .ifPresent(mended -> rank(passage, List.of(mended), true).forEach(unread::add));
      }
    }
    return sound.stream().min(BEST_FIRST);
  }
}
