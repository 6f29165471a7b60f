package dev.ductus.transformers.en.tone;

import com.google.common.collect.Lists;
import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Options;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.tone.Draft.Origin;
import dev.ductus.transformers.en.tone.TargetStyle.Reach;
import dev.ductus.transformers.en.tone.TargetStyle.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Chooses among a sentence's drafts. A draft's merit is the product of its clarity of style, its
 * content and its grammar, since it fails if any one does. The cheaper models judge first, and each
 * leaves fewer drafts for the next.
 */
record DraftRanker(TargetStyle style, Context context) {
  private static final int FOR_GRAMMAR = 6;
  private static final int FINALISTS = 4;

  /** Fluency costs more than all the rest, so it only decides between drafts this near. */
  private static final double NEAR = 0.03;

  private static final double PER_NAT = 0.06;

  /** The share of its merit that a draft keeps, whatever the classifier of grammar says. */
  private static final double DESPITE_GRAMMAR = 0.25;

  /** A model's draft that is less like its source than this says something else. */
  private static final double LEAST_CONTENT = 0.35;

  /** A draft of {@code source}, and whether it is in the style. */
  record Choice(String source, Draft draft, boolean done, double merit) {
    private String text() {
      return Detokenizer.natural(draft.text());
    }

    private double worth() {
      return merit - draft.doubt();
    }

    private Choice times(double factor) {
      return new Choice(source, draft, done, merit * factor);
    }
  }

  private static final Comparator<Choice> BEST_FIRST =
      Comparator.comparing(Choice::done).thenComparingDouble(Choice::worth).reversed();

  List<Optional<Choice>> choose(
      List<SourceSentence> passages, List<List<Draft>> drafts, boolean neural) {
    List<List<Choice>> choices =
        IntStream.range(0, passages.size())
            .mapToObj(
                i ->
                    drafts.get(i).stream()
                        .map(draft -> new Choice(passages.get(i).plain(), draft, false, 1))
                        .toList())
            .toList();
    choices = revise(choices, this::byStyle, Integer.MAX_VALUE);
    if (neural) {
      choices = revise(choices, this::byContent, FOR_GRAMMAR);
      choices = revise(choices, this::byGrammar, FINALISTS);
      choices = byFidelity(choices);
    }
    return choices.stream().map(own -> neural ? byFluency(own) : own.stream().findFirst()).toList();
  }

  /** Rescores all the drafts in one batch, and keeps each sentence's best that have any merit. */
  private static List<List<Choice>> revise(
      List<List<Choice>> choices, Function<List<Choice>, List<Choice>> judge, int most) {
    Iterator<Choice> judged =
        judge.apply(choices.stream().flatMap(List::stream).toList()).iterator();
    List<List<Choice>> revised = new ArrayList<>();
    for (List<Choice> own : choices) {
      List<Choice> again = new ArrayList<>();
      own.forEach(unused -> again.add(judged.next()));
      revised.add(
          again.stream().filter(c -> c.merit() > 0).sorted(BEST_FIRST).limit(most).toList());
    }
    return revised;
  }

  private List<Choice> byStyle(List<Choice> choices) {
    Iterator<Verdict> verdicts =
        style
            .judge(
                choices.stream().map(Choice::source).toList(),
                choices.stream().map(Choice::text).toList())
            .iterator();
    List<Choice> judged = new ArrayList<>();
    for (Choice choice : choices) {
      Verdict verdict = verdicts.next();
      judged.add(
          new Choice(
              choice.source(),
              choice.draft(),
              verdict.done(),
              verdict.usable() ? verdict.clarity() : 0));
    }
    return judged;
  }

  private List<Choice> byContent(List<Choice> choices) {
    Iterator<Double> cosines =
        scores(context.metric("content", Options.of("precision", "int8")), choices).iterator();
    List<Choice> judged = new ArrayList<>();
    for (Choice choice : choices) {
      double cosine = cosines.next();
      boolean strays = choice.draft().origin() == Origin.ADAPTER && cosine < LEAST_CONTENT;
      judged.add(choice.times(strays ? 0 : Math.max(LEAST_CONTENT, cosine)));
    }
    return judged;
  }

  /** Drops each sentence's best draft until one passes, so that most drafts are never read. */
  private List<List<Choice>> byFidelity(List<List<Choice>> choices) {
    FidelityGuard guard = new FidelityGuard(style, context);
    List<List<Choice>> left = choices.stream().<List<Choice>>map(ArrayList::new).toList();
    Predicate<List<Choice>> unread = own -> !own.isEmpty() && guard.isNeededFor(own.get(0).draft());
    List<List<Choice>> open = left.stream().filter(unread).toList();
    while (!open.isEmpty()) {
      List<Choice> best = open.stream().map(own -> own.get(0)).toList();
      Iterator<Boolean> passes =
          guard
              .passes(Lists.transform(best, Choice::source), Lists.transform(best, Choice::text))
              .iterator();
      List<List<Choice>> failed = new ArrayList<>();
      for (List<Choice> own : open) {
        if (passes.next()) {
          own.subList(1, own.size()).clear();
        } else {
          own.remove(0);
          failed.add(own);
        }
      }
      open = failed.stream().filter(unread).toList();
    }
    return left;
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

  private Optional<Choice> byFluency(List<Choice> best) {
    if (best.size() < 2 || style.reach() != Reach.STANCE) {
      return best.stream().findFirst();
    }
    Choice first = best.get(0);
    Choice second = best.get(1);
    double lead = first.worth() - second.worth();
    if (first.done() != second.done() || lead > NEAR) {
      return Optional.of(first);
    }
    double nats =
        context
            .metric("fluency")
            .score(Document.of(first.text()), Document.of(second.text()))
            .asDouble()
            .orElse(0);
    return Optional.of(PER_NAT * nats > lead ? second : first);
  }

  private static List<Double> scores(Metric metric, List<Choice> choices) {
    return choices.isEmpty()
        ? List.of()
        : metric
            .scoreAll(
                choices.stream().map(choice -> Document.of(choice.source())).toList(),
                choices.stream().map(choice -> Document.of(choice.text())).toList())
            .stream()
            .map(score -> score.asDouble().orElse(0))
            .toList();
  }
}
