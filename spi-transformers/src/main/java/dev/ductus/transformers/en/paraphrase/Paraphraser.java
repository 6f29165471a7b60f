package dev.ductus.transformers.en.paraphrase;

import com.google.common.base.Suppliers;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.ductus.Author;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Guard;
import dev.ductus.Metric;
import dev.ductus.Operators;
import dev.ductus.Proposal;
import dev.ductus.Reason;
import dev.ductus.Replacement;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.language.Words;
import dev.ductus.models.LanguageModel.Sampling;
import dev.ductus.transformers.en.syntax.EditComposer;
import dev.ductus.transformers.en.syntax.EditSpacing;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.syntax.FactLocks;
import dev.ductus.transformers.en.syntax.GuardedEdits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Drafts each sentence, cuts the drafts into changes, and offers those that a guard passes alone.
 */
final class Paraphraser implements Transformer {
  private static final Reason REASON = new Reason("paraphrase/draft", "Says it in other words");

  /** A sentence needs this many words that may change to be worth a draft. */
  private static final int FEWEST_WORDS = 4;

  /** Past this many words a small model loses its place. */
  private static final int MOST_WORDS = 80;

  /** The fidelity that a sentence must keep once all of its changes are made. */
  private static final double PASS = 0.5;

  /**
   * What the options ask for.
   *
   * @param rounds a sentence gets a draft for each, and a later round's is bolder
   * @param confidence the least that a change must have
   */
  record Plan(
      Supplier<ChatDrafter> drafter,
      Supplier<Metric> guard,
      List<Integer> rounds,
      double confidence) {}

  private record Candidate(Edit edit, Document after, double weight) {}

  private final Operators kit;
  private final Plan plan;
  private final Supplier<HabitSteering> steering;

  /** The changes to the latest sentences, so that a review does not have them drafted again. */
  private final Cache<String, List<Edit>> recent =
      CacheBuilder.newBuilder().maximumSize(2000).build();

  Paraphraser(Operators kit, Plan plan, Author author) {
    this.kit = kit;
    this.plan = plan;
    this.steering = Suppliers.memoize(() -> new HabitSteering(kit, author));
  }

  @Override
  public Transformer fit(Author author) {
    return new Paraphraser(kit, plan, author);
  }

  @Override
  public Proposal propose(Document document) {
    return proposeAll(List.of(document)).get(0);
  }

  @Override
  public List<Proposal> proposeAll(List<Document> documents) {
    Iterator<List<Edit>> offers =
        alternatives(documents.stream().filter(kit.analyzer()::understands).toList()).iterator();
    return documents.stream()
        .map(
            document ->
                kit.analyzer().understands(document)
                    ? choose(document, offers.next())
                    : Proposal.refuse(EnglishTransformer.NOT_ENGLISH))
        .toList();
  }

  private Proposal choose(Document document, List<Edit> offered) {
    List<Edit> largestFirst =
        offered.stream().sorted(Comparator.comparingDouble(Paraphraser::worth).reversed()).toList();
    List<Edit> chosen = Edit.compatible(EditSpacing.apart(document.text(), largestFirst));
    return Proposal.of(
        GuardedEdits.passing(kit, document, chosen, Guard.atLeast(plan.guard().get(), PASS)));
  }

  private static double worth(Edit edit) {
    return edit.confidence() * edit.parts().stream().mapToInt(p -> p.span().length()).sum();
  }

  @Override
  public List<Edit> alternatives(Document document) {
    return kit.analyzer().understands(document)
        ? alternatives(List.of(document)).get(0)
        : List.of();
  }

  /** Drafts the sentences of all the documents in one batch. */
  private List<List<Edit>> alternatives(List<Document> documents) {
    List<Document> locked = documents.stream().map(FactLocks.of(kit)::lock).toList();
    Map<String, List<Edit>> changes =
        changes(locked.stream().flatMap(d -> open(d).map(span -> span.of(d.text()))).toList());
    return locked.stream().map(document -> placed(changes, document)).toList();
  }

  private List<Edit> placed(Map<String, List<Edit>> changes, Document document) {
    return open(document)
        .flatMap(
            sentence ->
                changes.getOrDefault(sentence.of(document.text()), List.of()).stream()
                    .map(edit -> EditComposer.shift(edit, sentence.start())))
        .filter(document::allows)
        .toList();
  }

  private Stream<Span> open(Document document) {
    return kit.analyzer().sentenceSpans(document).stream().filter(span -> isOpen(document, span));
  }

  private static boolean isOpen(Document document, Span sentence) {
    List<Span> words = Words.spans(sentence.of(document.text()));
    return words.size() <= MOST_WORDS
        && words.stream().filter(word -> !document.isLocked(word.shift(sentence.start()))).count()
            >= FEWEST_WORDS;
  }

  private Map<String, List<Edit>> changes(List<String> sentences) {
    Map<String, List<Edit>> changes = new HashMap<>(recent.getAllPresent(sentences));
    List<String> fresh =
        sentences.stream().distinct().filter(s -> !changes.containsKey(s)).toList();
    if (fresh.isEmpty()) {
      return changes;
    }
    // A guard that cannot be had should say so before the larger model is fetched.
    plan.guard().get().preload();
    ChatDrafter drafter = plan.drafter().get();
    List<List<String>> drafts = drafter.write(fresh, this::samplings, kit.settings().progress());
    for (int i = 0; i < fresh.size(); i++) {
      changes.put(fresh.get(i), judge(Document.of(fresh.get(i)), drafts.get(i)));
      kit.settings().progress().update("Checking", i + 1, fresh.size());
    }
    recent.putAll(changes);
    return changes;
  }

  private List<Sampling> samplings(String sentence) {
    return plan.rounds().stream().map(round -> steering.get().sampling(sentence, round)).toList();
  }

  private List<Edit> judge(Document sentence, List<String> drafts) {
    List<Candidate> candidates = new ArrayList<>();
    for (Edit edit : cut(sentence.text(), drafts)) {
      Document after = sentence.apply(List.of(edit));
      double weight = new ChangeGrader(kit).grade(sentence, after).weight;
      if (weight >= plan.confidence()) {
        candidates.add(new Candidate(edit, after, weight));
      }
    }
    List<Score> scores =
        plan.guard()
            .get()
            .scoreAll(
                Collections.nCopies(candidates.size(), sentence),
                candidates.stream().map(Candidate::after).toList());
    List<Edit> passed = new ArrayList<>();
    for (int i = 0; i < candidates.size(); i++) {
      double confidence =
          candidates.get(i).weight() * Math.min(1, scores.get(i).asDouble().orElse(0));
      if (confidence >= plan.confidence()) {
        passed.add(candidates.get(i).edit().withConfidence(confidence));
      }
    }
    return passed;
  }

  /**
   * Returns each change alone, and each draft whole, since some changes are right only together.
   */
  private static Set<Edit> cut(String sentence, List<String> drafts) {
    Set<Edit> edits = new LinkedHashSet<>();
    for (String draft : drafts) {
      List<List<Replacement>> pieces = DraftSplitter.split(sentence, draft);
      pieces.forEach(parts -> edits.add(new Edit(parts, REASON)));
      if (!pieces.isEmpty()) {
        edits.add(new Edit(pieces.stream().flatMap(List::stream).toList(), REASON));
      }
    }
    return edits;
  }

  @Override
  public void preload() {
    alternatives(Document.of("The models load now, and it isn't slow."));
  }
}
