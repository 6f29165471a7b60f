package dev.ductus.transformers.mask;

import com.google.common.base.Suppliers;
import dev.ductus.Author;
import dev.ductus.Descriptor;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Guard;
import dev.ductus.Kind;
import dev.ductus.Proposal;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.syntax.EditComposer;
import dev.ductus.transformers.en.syntax.EnglishTransformer;
import dev.ductus.transformers.en.syntax.FactLocks;
import dev.ductus.transformers.en.syntax.GuardedEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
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
    Set<String> warnings = new LinkedHashSet<>();
    aim.get().warning().ifPresent(warnings::add);
    EditSources steps = fitted.get();
    Map<String, String> missing = new LinkedHashMap<>();
    List<Edit> found =
        search(document, missing, (section, search) -> guard(section, search.chosen()));
    missing.forEach(
        (id, why) -> warnings.add("Masked without '" + id + "', which protects less. " + why));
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

  @Override
  public List<Edit> alternatives(Document input) {
    if (!context.analyzer().understands(input)) {
      return List.of();
    }
    Document document = FactLocks.of(context).lockVerbatim(input.withoutHistory());
    return search(document, new HashMap<>(), (section, search) -> search.offered());
  }

  /** Returns the corrections of spelling, and then what {@code taken} takes from each section. */
  private List<Edit> search(
      Document document,
      Map<String, String> missing,
      BiFunction<Document, SectionSearch, List<Edit>> taken) {
    EditSources steps = fitted.get();
    List<Edit> found = new ArrayList<>();
    steps.spelling().ifPresent(step -> found.addAll(step.propose(document).edits()));
    Document rest = document.lock(found.stream().map(Edit::extent).toList());
    for (TextSection section : TextSection.of(rest, context.analyzer())) {
      Document part = section.document();
      taken
          .apply(part, SectionSearch.run(context, part, steps, aim.get(), strength, missing))
          .stream()
          .map(section::outward)
          .filter(rest::allows)
          .forEach(found::add);
    }
    return found;
  }

  /** The classic path trusts its rules' own guards, which halves its time. */
  private List<Edit> guard(Document document, List<Edit> chosen) {
    boolean installed =
        context.descriptors(Kind.METRIC).stream().map(Descriptor::id).anyMatch("meaning"::equals);
    if (context.settings().classic() || !installed) {
      return chosen;
    }
    return GuardedEdits.passing(
        context, document, chosen, Guard.atLeast(context.metric("meaning"), CONTRADICTION));
  }
}
