package dev.ductus.transformers.mask;

import dev.ductus.Author;
import dev.ductus.Change;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Operators;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Proposal;
import dev.ductus.Replacement;
import dev.ductus.Transformer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What every method of masking shares: the writer's own identifiers are blanked before it runs, and
 * the risk is judged after it.
 */
public final class SafeguardedMasker implements Transformer {
  /** The option that names the judge. */
  public static final Option<List<String>> JUDGE = RiskJudge.JUDGE;

  /** The scale of the scores. */
  public static final String SCALE = RiskJudge.SCALE;

  private final Operators kit;
  private final Transformer method;
  private final KnownTextFilter<Transformer> fitted;
  private final Transformer redactor;
  private final RiskJudge judge;

  private SafeguardedMasker(
      Operators kit, Transformer method, Transformer redactor, RiskJudge judge, Author author) {
    this.kit = kit;
    this.method = method;
    this.fitted = new KnownTextFilter<>(kit, author, method::fit);
    this.redactor = redactor;
    this.judge = judge;
  }

  /**
   * Returns the method with its safeguards.
   *
   * @param options may set {@link #JUDGE}
   * @param aimedAt the verifiers that the method searches against, which cannot judge it
   */
  public static Transformer of(
      Transformer method, Operators kit, Options options, List<String> aimedAt) {
    Transformer redactor =
        OperatorLookup.detectors(List.of(), List.of("identifiers"), kit).isEmpty()
            ? document ->
                Proposal.of(List.of())
                    .withWarning("Without ductus-detectors, the writer's identifiers stay")
            : kit.transformer("redact", Options.of("kinds", "writer+sign-off"));
    return new SafeguardedMasker(
        kit, method, redactor, RiskJudge.of(kit, options, aimedAt), Author.UNKNOWN);
  }

  @Override
  public Transformer fit(Author author) {
    return new SafeguardedMasker(kit, method, redactor.fit(author), judge.fit(author), author);
  }

  @Override
  public Proposal propose(Document input) {
    Proposal redactions = redactor.propose(input);
    Set<String> warnings = new LinkedHashSet<>(redactions.warnings());
    Document blanked = blanked(input, redactions);
    Proposal masked = fitted.fittedFor(input, warnings::add).propose(blanked);
    if (masked.refusal().isPresent()) {
      return masked;
    }
    warnings.addAll(masked.warnings());
    List<Edit> edits = new ArrayList<>(redactions.edits());
    masked.edits().stream().map(edit -> onSource(edit, blanked)).forEach(edits::add);
    Proposal proposal =
        Proposal.of(Edit.compatible(edits.stream().filter(input::allows).toList()))
            .withUntreated(redactions.untreated());
    return judge.judge(
        warnings.stream().reduce(proposal, Proposal::withWarning, (a, b) -> b), input);
  }

  @Override
  public List<Edit> alternatives(Document input) {
    Document blanked = blanked(input, redactor.propose(input));
    return fitted.fittedFor(input, warning -> {}).alternatives(blanked).stream()
        .map(edit -> onSource(edit, blanked))
        .filter(input::allows)
        .toList();
  }

  private static Document blanked(Document input, Proposal redactions) {
    Document blanked = input.withoutHistory().apply(redactions.edits());
    return blanked.lock(blanked.changes().stream().map(Change::target).toList());
  }

  private static Edit onSource(Edit edit, Document edited) {
    List<Replacement> parts =
        edit.parts().stream()
            .map(part -> new Replacement(edited.toSource(part.span()), part.text()))
            .toList();
    return new Edit(parts, edit.reason(), edit.confidence());
  }

  @Override
  public boolean redacts() {
    return true;
  }

  @Override
  public Optional<String> hazard() {
    return judge.hazard();
  }

  @Override
  public void preload() {
    propose(Document.of("The models load quickly now, and it isn't a big problem."));
  }
}
