package dev.ductus;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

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
 */
public final class Pipeline {
  private final List<Transformer> steps;
  private final List<Guard> guards;
  private final Reviewer reviewer;

  private Pipeline(List<Transformer> steps, List<Guard> guards, Reviewer reviewer) {
    this.reviewer = reviewer;
    this.steps = List.copyOf(steps);
    this.guards = List.copyOf(guards);
  }

  /** Returns a pipeline with no guards. */
  public static Pipeline of(Transformer... steps) {
    return of(List.of(steps));
  }

  /** Returns a pipeline with no guards. */
  public static Pipeline of(List<Transformer> steps) {
    return new Pipeline(steps, List.of(), (document, edit) -> true);
  }

  /** Returns this pipeline with more guards, which apply to every step. */
  public Pipeline guardedBy(Guard... more) {
    return new Pipeline(steps, Stream.concat(guards.stream(), Stream.of(more)).toList(), reviewer);
  }

  /**
   * Returns this pipeline with a reviewer, who has the last word on each edit. A rejection is a
   * choice and not a failure, so it does not make the result partial.
   */
  public Pipeline reviewedBy(Reviewer reviewer) {
    return new Pipeline(steps, guards, reviewer);
  }

  /** Runs the steps on one document. */
  public Result apply(Document document) {
    return applyAll(List.of(document)).get(0);
  }

  /** Runs the steps on a batch. Each result is what the document would get alone. */
  public List<Result> applyAll(List<Document> documents) {
    List<Run> runs =
        documents.stream()
            .map(input -> new Run(input, steps, guards, reviewer, this::sentences))
            .toList();
    for (int step = 0; step < steps.size(); step++) {
      boolean redacts = steps.get(step).redacts();
      List<Run> live = runs.stream().filter(run -> redacts || !run.isRefused()).toList();
      List<Proposal> proposals =
          steps.get(step).proposeAll(live.stream().map(Run::current).toList());
      if (proposals.size() != live.size()) {
        throw new DuctusException(
            steps.get(step).provenance().id() + " did not answer each document of a batch");
      }
      for (int i = 0; i < live.size(); i++) {
        live.get(i).take(step, proposals.get(i));
      }
    }
    List<Provenance> provenance = operators().map(Operator::provenance).toList();
    return runs.stream().map(run -> run.finish(provenance)).toList();
  }

  private Stream<Operator> operators() {
    return Stream.concat(steps.stream(), guards.stream().map(Guard::metric));
  }

  /** Splits with the toolkit's analyzer, or with the JDK's rules if there is none. */
  private List<Span> sentences(Document document) {
    for (Operator operator : operators().toList()) {
      if (operator instanceof Managed<?> managed && managed.scope.hasAnalyzer()) {
        return managed.scope.analyzer().sentenceSpans(document);
      }
    }
    BreakIterator breaks = BreakIterator.getSentenceInstance(Locale.ENGLISH);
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
