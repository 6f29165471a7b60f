package dev.ductus;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Transformers in order, and the guards that their edits must pass.
 *
 * <pre>{@code
 * Result result = Pipeline.of(kit.transformer("contractions"), kit.transformer("wordnet"))
 *     .guardedBy(Guard.atLeast(kit.metric("content"), 0.9))
 *     .apply(Document.of(text));
 * }</pre>
 *
 * <p>Each step sees the text as the step before left it. If any step refuses the document, the
 * result is refused and holds the input with no edit but the {@linkplain Edit#redaction
 * redactions}, whichever step made them.
 *
 * <p>With no steps, or no edits, the text comes back as already fine. A pipeline is immutable, and
 * thread-safe if its reviewer is. It works on the calling thread.
 */
public final class Pipeline {
  private final List<Transformer> steps;
  private final List<Guard> guards;
  private final Reviewer reviewer;
  private final @Nullable Analyzer analyzer;

  private Pipeline(
      List<Transformer> steps, List<Guard> guards, Reviewer reviewer, @Nullable Analyzer analyzer) {
    this.reviewer = reviewer;
    this.analyzer = analyzer;
    this.steps = List.copyOf(steps);
    this.guards = List.copyOf(guards);
  }

  /** Returns a pipeline with no guards. */
  public static Pipeline of(Transformer... steps) {
    return of(List.of(steps));
  }

  /** Returns a pipeline with no guards. */
  public static Pipeline of(List<Transformer> steps) {
    return new Pipeline(steps, List.of(), (document, edit) -> true, null);
  }

  /** Returns this pipeline with more guards, which apply to every step. */
  public Pipeline guardedBy(Guard... more) {
    return new Pipeline(
        steps, Stream.concat(guards.stream(), Stream.of(more)).toList(), reviewer, analyzer);
  }

  /**
   * Returns this pipeline with a reviewer, who has the last word on each edit. A rejection is a
   * choice and not a failure, so it does not make the result partial.
   */
  public Pipeline reviewedBy(Reviewer reviewer) {
    return new Pipeline(steps, guards, reviewer, analyzer);
  }

  /**
   * Returns this pipeline with the analyzer that finds the sentences for its guards. By default
   * that is the one for the document's language, in the toolkit that made a step or a guard's
   * metric. If none came straight from a toolkit, the JDK's coarser rules serve, and the result
   * warns of it.
   */
  public Pipeline analyzedBy(Analyzer analyzer) {
    return new Pipeline(steps, guards, reviewer, analyzer);
  }

  /** Runs the steps on one document. */
  public Result apply(Document document) {
    return applyAll(List.of(document)).get(0);
  }

  /** Runs the steps on a batch. Each result is what the document would get alone. */
  public List<Result> applyAll(List<Document> documents) {
    List<PipelineRun> runs =
        documents.stream()
            .map(input -> new PipelineRun(input, steps, guards, reviewer, this::sentences))
            .toList();
    for (int step = 0; step < steps.size(); step++) {
      boolean redacts = steps.get(step).redacts();
      List<PipelineRun> live = runs.stream().filter(run -> redacts || !run.isRefused()).toList();
      List<Proposal> proposals =
          steps.get(step).proposeAll(live.stream().map(PipelineRun::current).toList());
      if (proposals.size() != live.size()) {
        throw new DuctusException(
            steps.get(step).provenance().id() + " did not answer each document of a batch");
      }
      for (int i = 0; i < live.size(); i++) {
        live.get(i).take(step, announced(proposals.get(i), live.get(i).current()));
      }
    }
    List<Provenance> provenance = operators().map(Operator::provenance).toList();
    return runs.stream().map(run -> run.finish(provenance)).toList();
  }

  private Stream<Operator> operators() {
    return Stream.concat(steps.stream(), guards.stream().map(Guard::metric));
  }

  private Proposal announced(Proposal proposal, Document document) {
    return guards.isEmpty() || proposal.edits().isEmpty() || analyzer(document).isPresent()
        ? proposal
        : proposal.withWarning(
            "The guards judged sentences that the JDK's rules found, since the pipeline has no"
                + " analyzer; give it one with Pipeline.analyzedBy");
  }

  private Optional<Analyzer> analyzer(Document document) {
    if (analyzer != null) {
      return Optional.of(analyzer);
    }
    return operators()
        .flatMap(operator -> ManagedOperator.analyzerOf(operator, language(document)).stream())
        .findFirst();
  }

  private static Locale language(Document document) {
    return document.language().orElse(Locale.ENGLISH);
  }

  private List<Span> sentences(Document document) {
    return analyzer(document)
        .map(found -> found.sentenceSpans(document))
        .orElseGet(() -> jdkSentences(document));
  }

  private static List<Span> jdkSentences(Document document) {
    BreakIterator breaks = BreakIterator.getSentenceInstance(language(document));
    breaks.setText(document.text());
    List<Span> spans = new ArrayList<>();
    int start = breaks.first();
    for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
      spans.add(new Span(start, end));
      start = end;
    }
    return spans;
  }
}
