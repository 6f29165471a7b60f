package dev.ductus.transformers.en.tone;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Proposal;
import dev.ductus.Reason;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.language.Words;
import dev.ductus.models.NeuralAttempt;
import dev.ductus.models.Turns;
import dev.ductus.spi.Cancellation;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.tone.DraftRanker.Choice;
import dev.ductus.transformers.en.tone.TargetStyle.Need;
import dev.ductus.transformers.en.tone.TargetStyle.Reach;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Rewrites the sentences that are not in a style. A text with none never waits for a writer. */
record Restyler(TargetStyle style, Context context) implements Transformer {
  private static final int BATCH = 64;

  private record Plan(
      Document document, List<Span> sentences, List<Need> needs, Optional<String> refusal) {
    List<Span> needing(Need need) {
      return IntStream.range(0, needs.size())
          .filter(i -> needs.get(i) == need)
          .mapToObj(sentences::get)
          .toList();
    }
  }

  @Override
  public Proposal propose(Document document) {
    return proposeAll(List.of(document)).get(0);
  }

  @Override
  public List<Proposal> proposeAll(List<Document> documents) {
    List<Plan> plans = documents.stream().map(this::plan).toList();
    NeuralAttempt<List<Optional<Choice>>> choices =
        NeuralAttempt.of(
            context.settings(),
            style.id(),
            "The classic path ran instead of the neural one",
            () -> choose(plans, true),
            () -> choose(plans, false));
    Iterator<Optional<Choice>> next = choices.value().iterator();
    List<Proposal> proposals = new ArrayList<>();
    for (Plan plan : plans) {
      Proposal proposal =
          plan.refusal().map(Proposal::refuse).orElseGet(() -> assemble(plan, next));
      proposals.add(plan.needs().contains(Need.REWRITE) ? choices.report(proposal) : proposal);
    }
    return List.copyOf(proposals);
  }

  /** Works through the sentences a batch at a time, so that only the chosen drafts pile up. */
  private List<Optional<Choice>> choose(List<Plan> plans, boolean neural) {
    List<Supplier<SourceSentence>> waiting = new ArrayList<>();
    for (Plan plan : plans) {
      if (plan.refusal().isEmpty()) {
        for (Span span : plan.needing(Need.REWRITE)) {
          waiting.add(() -> SourceSentence.of(plan.document(), span, style));
        }
      }
    }
    List<Optional<Choice>> choices = new ArrayList<>();
    for (List<Supplier<SourceSentence>> batch : Lists.partition(waiting, BATCH)) {
      List<SourceSentence> passages = batch.stream().map(Supplier::get).toList();
      Map<Boolean, List<SourceSentence>> byNeed =
          passages.stream().collect(Collectors.partitioningBy(p -> neural && !style.isRoutine(p)));
      IdentityHashMap<SourceSentence, Optional<Choice>> chosen = new IdentityHashMap<>();
      byNeed.forEach(
          (hard, own) -> {
            if (!own.isEmpty()) {
              Iterator<Optional<Choice>> best =
                  (hard ? lanes().take(() -> rank(own, true)) : rank(own, false)).iterator();
              own.forEach(passage -> chosen.put(passage, best.next()));
            }
          });
      passages.forEach(passage -> choices.add(chosen.get(passage)));
    }
    return choices;
  }

  /** Rewrites take turns, which leaves a processor for the texts that need none. */
  private Turns lanes() {
    int lanes = (Runtime.getRuntime().availableProcessors() - 1) / context.settings().threads();
    return context.shared(Turns.class, "rewriting", () -> new Turns(lanes));
  }

  private List<Optional<Choice>> rank(List<SourceSentence> passages, boolean neural) {
    DraftCollector collector = new DraftCollector(style, context);
    List<List<Draft>> drafts = collector.draft(passages, neural);
    DraftRanker ranker = new DraftRanker(style, collector, context);
    return Streams.zip(
            passages.stream(), drafts.stream(), (p, own) -> ranker.choose(p, own, neural))
        .toList();
  }

  private Plan plan(Document document) {
    List<Span> sentences = SourceSentences.split(document, context.analyzer());
    Document locked = SourceSentences.lock(document, style.reach() == Reach.REGISTER);
    List<Need> needs = new ArrayList<>(style.needs(document, sentences));
    for (int i = 0; style.reach() == Reach.REGISTER && i < needs.size(); i++) {
      Span sentence = sentences.get(i);
      if (locked.isLocked(sentence)
          && Words.spans(sentence.of(document.text())).stream()
              .allMatch(word -> locked.isLocked(word.shift(sentence.start())))) {
        needs.set(i, Need.NOTHING);
      }
    }
    return new Plan(locked, sentences, needs, refusal(document, needs));
  }

  private Optional<String> refusal(Document document, List<Need> needs) {
    if (needs.contains(Need.REFUSAL)) {
      return Optional.of("cannot rewrite a threat, hate, harassment or a forbidden word");
    }
    if (needs.contains(Need.REMOVAL) && needs.stream().allMatch(Need.REMOVAL::equals)) {
      return Optional.of("cannot rewrite pure abuse, which has no point to keep");
    }
    boolean foreign =
        style.reach() == Reach.ABUSE
            ? needs.contains(Need.TRANSLATION)
            : (!needs.contains(Need.REWRITE) || style.reach() == Reach.REGISTER)
                && !context.analyzer().understands(document);
    return foreign ? Optional.of(EnglishTransformer.NOT_ENGLISH) : Optional.empty();
  }

  private Proposal assemble(Plan plan, Iterator<Optional<Choice>> choices) {
    List<Edit> edits = new ArrayList<>();
    List<Span> untreated = new ArrayList<>();
    for (Span sentence : plan.needing(Need.REWRITE)) {
      Cancellation.check();
      Optional<Choice> choice = choices.next();
      choice.ifPresent(
          best -> edits.add(edit(new SourceSentence(plan.document(), sentence), best.draft())));
      if (choice.filter(Choice::done).isEmpty()) {
        untreated.add(sentence);
      }
    }
    for (int i = 0; i < plan.needs().size(); i++) {
      if (plan.needs().get(i) == Need.REMOVAL) {
        Edit removal =
            Edit.of(
                withSpace(plan, i),
                "",
                new Reason(style.id() + "/removal", "Drops a sentence of pure abuse"));
        if (plan.document().allows(removal)) {
          edits.add(removal);
        } else {
          untreated.add(plan.sentences().get(i));
        }
      }
    }
    return edits.isEmpty() && !untreated.isEmpty() && untreated.size() == plan.sentences().size()
        ? Proposal.refuse("cannot rewrite it as " + style.id() + " and keep its sense")
        : Proposal.of(edits).withUntreated(untreated);
  }

  private Edit edit(SourceSentence passage, Draft draft) {
    String rule = style.id() + "/" + draft.origin().name().toLowerCase(Locale.ROOT);
    return new Edit(
        passage.parts(draft.text()),
        new Reason(rule, "Makes a sentence " + style.id() + ", " + draft.origin().description));
  }

  /** Returns a sentence with the space before it, or after it if nothing before it stays. */
  private static Span withSpace(Plan plan, int index) {
    List<Span> sentences = plan.sentences();
    Span own = sentences.get(index);
    return plan.needs().subList(0, index).stream().allMatch(Need.REMOVAL::equals)
        ? new Span(own.start(), sentences.get(index + 1).start())
        : new Span(sentences.get(index - 1).end(), own.end());
  }

  @Override
  public Optional<String> hazard() {
    return style.reach() == Reach.ABUSE ? Optional.of("abuse is left in it") : Optional.empty();
  }

  @Override
  public void preload() {
    propose(
        Document.of("This damn soup isn't good, and the service is not bad, but u gotta wait."));
    propose(Document.of("We do not believe that the committee requires additional assistance."));
  }
}
