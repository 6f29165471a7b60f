package dev.ductus.transformers.mask;

import com.google.common.base.Suppliers;
import dev.ductus.Author;
import dev.ductus.Descriptor;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Guard;
import dev.ductus.Kind;
import dev.ductus.Pipeline;
import dev.ductus.Proposal;
import dev.ductus.Result;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Collocations;
import dev.ductus.transformers.en.syntax.EditComposer;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.syntax.FactLocks;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Locks the facts, gathers alternatives, searches among them, and retypes. */
final class Masker implements Transformer {
  /** The rules of {@code meaning} score a contradiction below this. */
  private static final double CONTRADICTION = 0.03;

  private final Context context;
  private final Strength strength;
  private final EditSources supply;
  private final List<Detector> attackers;
  private final Supplier<MaskingObjective> aim;
  private final Supplier<EditSources> fitted;

  Masker(
      Context context,
      Strength strength,
      EditSources supply,
      List<Detector> attackers,
      Author author) {
    this.context = context;
    this.strength = strength;
    this.supply = supply;
    this.attackers = attackers;
    this.aim = Suppliers.memoize(() -> new MaskingObjective(context, author, attackers));
    this.fitted = Suppliers.memoize(() -> supply.fit(author));
  }

  @Override
  public Transformer fit(Author writer) {
    return new Masker(context, strength, supply, attackers, writer);
  }

  @Override
  public Proposal propose(Document input) {
    if (!context.analyzer().understands(input)) {
      return Proposal.refuse(EnglishTransformer.NOT_ENGLISH);
    }
    Document document = FactLocks.of(context).lockVerbatim(input.withoutHistory());
    MaskingObjective target = aim.get();
    Set<String> warnings = new LinkedHashSet<>();
    target.warning().ifPresent(warnings::add);
    EditSources steps = fitted.get();
    List<Edit> found = new ArrayList<>();
    for (TextSection section : TextSection.of(document, context.analyzer())) {
      search(section.document(), steps, target, warnings).stream()
          .map(section::outward)
          .filter(document::allows)
          .forEach(found::add);
    }
    List<Edit> chosen = Edit.compatible(found);
    Document masked = document.apply(chosen);
    if (steps.typography().isPresent()) {
      Proposal retyped = steps.typography().get().propose(masked);
      warnings.addAll(retyped.warnings());
      masked = masked.apply(retyped.edits());
    }
    List<Edit> edits = EditComposer.of(chosen, masked);
    if (edits.isEmpty()) {
      warnings.add("No safe edit was found, so the style is as exposed as it was");
    }
    return warnings.stream().reduce(Proposal.of(edits), Proposal::withWarning, (a, b) -> b);
  }

  private List<Edit> search(
      Document section, EditSources steps, MaskingObjective target, Set<String> warnings) {
    Document document = FactLocks.of(context).lock(section);
    GreedyEditSelector search =
        new GreedyEditSelector(
            document.text(),
            context.analyzer().sentenceSpans(document),
            strength,
            Collocations.of(context),
            context.settings().seed());
    List<GreedyEditSelector.Priced> fit =
        search.affordable(steps.alternatives(document, warnings::add));
    double[] gains =
        target.gains(document, fit.stream().map(GreedyEditSelector.Priced::edit).toList());
    return guard(document, search.choose(fit, gains));
  }

  /** The classic path trusts its rules' own guards, which halves its time. */
  private List<Edit> guard(Document document, List<Edit> chosen) {
    boolean installed =
        context.descriptors(Kind.METRIC).stream().map(Descriptor::id).anyMatch("meaning"::equals);
    if (context.settings().classic() || !installed) {
      return chosen;
    }
    return Pipeline.of(unused -> Proposal.of(chosen))
        .guardedBy(Guard.atLeast(context.metric("meaning"), CONTRADICTION))
        .apply(document)
        .decisions()
        .stream()
        .filter(decision -> decision.veto().isEmpty())
        .map(Result.Decision::edit)
        .toList();
  }
}
