package dev.ductus;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One document's way through a pipeline. */
final class PipelineRun {
  private final Document input;
  private final List<Transformer> steps;
  private final List<Guard> guards;
  private final Reviewer reviewer;
  private final Function<Document, List<Span>> splitter;
  private final List<Result.Decision> decisions = new ArrayList<>();
  private final List<Span> untreated = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Set<Fallback> fallbacks = new LinkedHashSet<>();
  private final Map<String, Score> scores = new LinkedHashMap<>();
  private final List<Edit> redactions = new ArrayList<>();
  private Document current;
  private @Nullable List<Span> sentences;
  private @Nullable String refusal;
  private @Nullable String hazard;

  PipelineRun(
      Document input,
      List<Transformer> steps,
      List<Guard> guards,
      Reviewer reviewer,
      Function<Document, List<Span>> splitter) {
    this.input = input.withoutHistory();
    this.current = this.input;
    this.steps = steps;
    this.guards = guards;
    this.reviewer = reviewer;
    this.splitter = splitter;
  }

  Document current() {
    return current;
  }

  boolean isRefused() {
    return refusal != null;
  }

  void take(int step, Proposal proposal) {
    warnings.addAll(proposal.warnings());
    fallbacks.addAll(proposal.fallbacks());
    if (proposal.refusal().isPresent()) {
      if (refusal == null) {
        refuse(proposal.refusal().get(), proposal.scores());
      }
      return;
    }
    int leftBefore = untreated.size();
    proposal.untreated().forEach(span -> untreated.add(current.toSource(span)));
    List<Edit> offered =
        proposal.edits().stream().filter(edit -> edit.redacts() || refusal == null).toList();
    List<Edit> kept = guard(step, admit(step, offered));
    if (hazard == null && untreated.size() > leftBefore) {
      hazard = steps.get(step).hazard().orElse(null);
    }
    scores.putAll(proposal.scores());
    if (kept.size() < proposal.edits().size()) {
      Score stale = Score.abstain("it was measured with edits that were then vetoed");
      proposal.scores().keySet().forEach(label -> scores.put(label, stale));
    }
    kept.stream().filter(Edit::redacts).map(this::onInput).forEach(redactions::add);
    current = current.apply(kept);
  }

  /** Takes back all that earlier steps did, except their redactions. */
  private void refuse(String reason, Map<String, Score> reported) {
    refusal = reason;
    if (steps.stream().anyMatch(step -> step.redacts() || step.hazard().isPresent())) {
      hazard = "it was refused: " + reason;
    }
    // A later redaction that overlaps an earlier one was widened over it, and so comes first.
    Collections.reverse(redactions);
    current = input.apply(Edit.compatible(redactions.stream().filter(input::allows).toList()));
    decisions.removeIf(decision -> !decision.edit().redacts());
    untreated.clear();
    scores.clear();
    scores.putAll(reported);
  }

  private Edit onInput(Edit redaction) {
    Span extent = redaction.extent();
    String blank = EditedWindow.of(current.text(), extent, List.of(redaction)).text();
    return Edit.redaction(current.toSource(extent), blank, redaction.reason());
  }

  /** Drops the edits that break a lock or conflict, which a careless transformer may propose. */
  private List<Edit> admit(int step, List<Edit> edits) {
    ClaimedSpans claims = new ClaimedSpans();
    List<Edit> admitted = new ArrayList<>();
    for (Edit edit : edits) {
      if (!current.allows(edit)) {
        decisions.add(new Result.Decision(step, edit, Optional.of("locked or out of bounds")));
      } else if (!claims.claim(edit)) {
        decisions.add(new Result.Decision(step, edit, Optional.of("overlaps an earlier edit")));
      } else {
        admitted.add(edit);
      }
    }
    return admitted;
  }

  private List<Edit> guard(int step, List<Edit> edits) {
    Map<Edit, String> vetoes = Map.of();
    List<Edit> guarded = edits.stream().filter(edit -> !edit.redacts()).toList();
    if (!guards.isEmpty() && !guarded.isEmpty()) {
      if (sentences == null) {
        sentences = splitter.apply(input);
      }
      vetoes = GuardCheck.vetoes(current, sentences, guarded, guards);
    }
    List<Edit> kept = new ArrayList<>();
    for (Edit edit : edits) {
      Optional<String> veto = Optional.ofNullable(vetoes.get(edit));
      if (veto.isPresent()) {
        untreated.add(current.toSource(edit.extent()));
      } else if (reviewer.accepts(current, edit)) {
        kept.add(edit);
      } else {
        veto = Optional.of("rejected in review");
      }
      decisions.add(new Result.Decision(step, edit, veto));
    }
    return kept;
  }

  Result finish(List<Provenance> provenance) {
    List<Span> left = untreated.stream().distinct().sorted().toList();
    return new Result(
        current,
        refusal,
        hazard,
        decisions,
        left,
        List.copyOf(warnings),
        List.copyOf(fallbacks),
        scores,
        provenance);
  }
}
