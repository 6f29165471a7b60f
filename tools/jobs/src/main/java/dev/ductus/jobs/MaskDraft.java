package dev.ductus.jobs;

import static java.util.stream.Collectors.partitioningBy;

import dev.ductus.Author;
import dev.ductus.Byline;
import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Options;
import dev.ductus.Pipeline;
import dev.ductus.Proposal;
import dev.ductus.Provenance;
import dev.ductus.Result;
import dev.ductus.Reviewer;
import dev.ductus.Toolkit;
import dev.ductus.Transformer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What masking proposed for one document, kept so that a review can be judged again and again
 * without masking again.
 */
final class MaskDraft {
  private static final String TYPOGRAPHY = "typography";

  /**
   * A pipeline in the pieces that a review needs.
   *
   * @param blanking what goes before the masker
   * @param reblanking the same, for words that were typed later
   * @param judging what goes after it
   */
  record Steps(
      List<Transformer> blanking,
      Transformer masker,
      List<Transformer> reblanking,
      List<Transformer> judging) {}

  /** A step that answers with what it proposed before. */
  private record Replay(Transformer step, Proposal proposal) implements Transformer {
    @Override
    public Proposal propose(Document document) {
      return proposal;
    }

    @Override
    public boolean redacts() {
      return step.redacts();
    }

    @Override
    public Optional<String> hazard() {
      return step.hazard();
    }

    @Override
    public Provenance provenance() {
      return step.provenance();
    }
  }

  private final Toolkit kit;
  private final Steps steps;
  private final Document input;
  private final Author writer;
  private final Function<Result, MaskReport> reporter;
  private final List<Transformer> blanking = new ArrayList<>();
  private final Document blanked;
  private final Proposal proposal;
  private final List<Edit> retyping;
  private final List<PassageEdits> drafted;

  MaskDraft(
      Toolkit kit,
      Steps steps,
      Document input,
      Author author,
      Reviewer reviewer,
      Function<Result, MaskReport> reporter) {
    this.kit = kit;
    this.steps = steps;
    this.input = input;
    this.writer = author.equals(Author.UNKNOWN) ? Author.of(input) : author;
    this.reporter = reporter;
    for (Transformer step : steps.blanking()) {
      Document seen = Pipeline.of(blanking).apply(input).output();
      blanking.add(new Replay(step, reviewed(step.propose(seen), seen, reviewer)));
    }
    blanked = Pipeline.of(blanking).apply(input).output();
    proposal = reviewed(steps.masker().propose(blanked), blanked, reviewer);
    Map<Boolean, List<Edit>> edits =
        proposal.edits().stream().collect(partitioningBy(MaskDraft::retypes));
    retyping = edits.getOrDefault(true, List.of());
    drafted =
        proposal.refusal().isPresent()
            ? List.of()
            : PassageEdits.of(
                blanked,
                kit.analyzer().sentenceSpans(blanked),
                edits.getOrDefault(false, List.of()),
                steps.masker().alternatives(blanked).stream()
                    .filter(edit -> !retypes(edit) && blanked.allows(edit))
                    .toList());
  }

  private static Proposal reviewed(Proposal proposal, Document seen, Reviewer reviewer) {
    return proposal.withEdits(
        Edit.compatible(
            proposal.edits().stream()
                .filter(edit -> seen.allows(edit) && reviewer.accepts(seen, edit))
                .toList()));
  }

  private static boolean retypes(Edit edit) {
    return edit.reason().rule().startsWith(TYPOGRAPHY + "/");
  }

  MaskReview review() {
    return new MaskReview(this, drafted, true);
  }

  List<String> conventions() {
    return retyping.stream().map(edit -> edit.reason().description()).distinct().toList();
  }

  MaskReport report(List<PassageEdits> passages, boolean retypes) {
    List<Transformer> all = new ArrayList<>(blanking);
    if (retypes && passages.equals(drafted)) {
      all.add(new Replay(steps.masker(), proposal));
    } else {
      List<Edit> chosen = passages.stream().flatMap(one -> one.chosen().stream()).toList();
      all.add(new Replay(steps.masker(), proposal.withEdits(chosen)));
      typography(retypes).ifPresent(all::add);
    }
    boolean typed = passages.stream().anyMatch(PassageEdits::isTyped);
    if (typed) {
      all.addAll(steps.reblanking());
    }
    all.addAll(steps.judging());
    return reporter.apply(Pipeline.of(all).apply(typed ? withBlankedBylines() : input));
  }

  /** Returns the masker's own last step, if it has that one, to go over the wordings chosen. */
  private Optional<Transformer> typography(boolean retypes) {
    Provenance masker = steps.masker().provenance();
    return Stream.concat(Stream.of(masker), masker.parts().stream())
        .filter(used -> used.id().equals(TYPOGRAPHY))
        .findFirst()
        .map(used -> retypes ? used.options() : keepingAll(used.options()))
        .map(options -> kit.transformer(TYPOGRAPHY, options).fit(writer));
  }

  /** The masker's contractions are already retyped, and must match the writer's. */
  private Options keepingAll(Options conventions) {
    return conventions.values().keySet().stream()
        .reduce(Options.NONE, (options, name) -> options.with(name, "keep"), (a, b) -> b)
        .with("apostrophes", input.text().contains("’") ? "keep" : "straight");
  }

  /** A name that only the deleted sign-off showed to be the writer's may be typed again. */
  private Document withBlankedBylines() {
    Document named = input;
    for (Change change : blanked.changes()) {
      String words = change.source().of(input.text()).strip();
      switch (change.reasons().get(0).rule()) {
        case "redact/sign-off" ->
            named = named.withByline(new Byline(Byline.Origin.SIGNATURE, words));
        case "redact/writer" -> named = named.withByline(Byline.stated(words));
        default -> {}
      }
    }
    return named;
  }
}
