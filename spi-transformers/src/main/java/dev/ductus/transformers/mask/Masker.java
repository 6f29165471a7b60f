package dev.ductus.transformers.mask;

import com.google.common.base.Suppliers;
import dev.ductus.Author;
import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Edit;
import dev.ductus.Guard;
import dev.ductus.Kind;
import dev.ductus.Pipeline;
import dev.ductus.Proposal;
import dev.ductus.Result;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.stylometry.Collocations;
import dev.ductus.transformers.syntax.Composition;
import dev.ductus.transformers.syntax.EnglishTransformer;
import dev.ductus.transformers.syntax.Facts;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Locks the facts, gathers alternatives, searches among them, retypes, and measures the risk. */
final class Masker implements Transformer {
  /** Above this, the judge still finds the author likelier than someone else. */
  private static final double EXPOSED = 0.5;

  /** The rules of {@code meaning} score a contradiction below this. */
  private static final double CONTRADICTION = 0.03;

  private final Context context;
  private final Strength strength;
  private final Supply supply;
  private final Adversaries adversaries;
  private final Supplier<Aim> aim;
  private final Supplier<Supply> fitted;

  Masker(
      Context context, Strength strength, Supply supply, Adversaries adversaries, Author author) {
    this.context = context;
    this.strength = strength;
    this.supply = supply;
    this.adversaries = adversaries;
    this.aim = Suppliers.memoize(() -> Aim.at(author, adversaries, context));
    this.fitted = Suppliers.memoize(() -> supply.fit(aim.get().author()));
  }

  @Override
  public Transformer fit(Author writer) {
    return new Masker(context, strength, supply, adversaries, writer);
  }

  @Override
  public Proposal propose(Document input) {
    if (!context.analyzer().understands(input)) {
      return Proposal.refuse(EnglishTransformer.NOT_ENGLISH);
    }
    Document document = Facts.of(context).lockVerbatim(input.withoutHistory());
    Aim target = aim.get().excluding(document);
    Set<String> warnings = new LinkedHashSet<>(target.warnings());
    Supply steps = target.equals(aim.get()) ? fitted.get() : supply.fit(target.author());
    List<Edit> found = new ArrayList<>();
    for (Section section : Section.of(document, context.analyzer())) {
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
    return report(Composition.of(chosen, masked), document, masked, target, warnings);
  }

  private List<Edit> search(Document section, Supply steps, Aim target, Set<String> warnings) {
    Document document = Facts.of(context).lock(section);
    Search search =
        new Search(
            document.text(),
            context.analyzer().sentenceSpans(document),
            strength,
            Collocations.of(context),
            context.settings().seed());
    List<Search.Priced> fit = search.affordable(steps.alternatives(document, warnings::add));
    double[] gains = target.gains(document, fit.stream().map(Search.Priced::edit).toList());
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

  private static Proposal report(
      List<Edit> edits, Document before, Document after, Aim target, Set<String> warnings) {
    Score risk = target.risk(after);
    Proposal proposal =
        Proposal.of(edits)
            .withScore("risk.before", target.risk(before))
            .withScore("risk.after", risk);
    if (risk.asDouble().orElse(0) > EXPOSED) {
      warnings.add(
          "Masking fell short: a verifier that it did not aim at still favours the author");
      proposal = proposal.withUntreated(List.of(new Span(0, before.text().length())));
    } else if (edits.isEmpty()) {
      warnings.add("No safe edit was found, so the text is as exposed as it was");
    }
    return warnings.stream().reduce(proposal, Proposal::withWarning, (a, b) -> b);
  }

  @Override
  public void preload() {
    propose(Document.of("The models load quickly now, and it isn't a big problem."));
  }
}
