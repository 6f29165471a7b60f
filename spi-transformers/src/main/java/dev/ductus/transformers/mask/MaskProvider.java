package dev.ductus.transformers.mask;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Descriptor;
import dev.ductus.Detector;
import dev.ductus.Kind;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import java.util.List;

/** Provides {@code mask}. */
@AutoService(TransformerProvider.class)
public final class MaskProvider implements TransformerProvider {
  private static final String NONE = "none";
  private static final String EVIDENCE = "evidence";
  private static final List<String> USUAL_ATTACKERS = List.of("char-svm", "cosine-delta");
  private static final List<String> USUAL_JUDGE = List.of("authorship");

  private static final Option<Strength> STRENGTH =
      Option.choice("strength", Strength.BALANCED, "How much fluency to spend.");
  private static final Option<List<String>> STEPS =
      Option.names("steps", "The transformers to draw on; by default all that keep meaning.");
  private static final Option<List<String>> AGAINST =
      Option.names(
          "against",
          "The verifiers to search against, or none; by default "
              + String.join("+", USUAL_ATTACKERS)
              + ".");
  private static final Option<List<String>> JUDGE =
      Option.names(
          "judge",
          "The verifier that measures risk, or none; by default " + USUAL_JUDGE.get(0) + ".");

  @Override
  public Descriptor describe() {
    return Descriptor.of("mask", "Turns an author's habits around, and keeps what the text says.")
        .withOptions(STRENGTH, STEPS, AGAINST, JUDGE)
        .withExample(Options.of("steps", "typography"), "It's gray.", "It’s grey.")
        .withScale(
            "risk.before and risk.after: the judge's probability, from even odds, of the author");
  }

  @Override
  public Transformer create(Options options, Context context) {
    List<String> attackers = chosen(options.get(AGAINST), USUAL_ATTACKERS, context);
    List<String> judges = chosen(options.get(JUDGE), USUAL_JUDGE, context);
    if (judges.size() > 1 || judges.stream().anyMatch(attackers::contains)) {
      throw new BadInputException("The judge must be one verifier that the search does not use");
    }
    Strength strength = options.get(STRENGTH);
    return new Masker(
        context,
        strength,
        Supply.of(context, options.get(STEPS), strength),
        new Adversaries(create(attackers, context), create(judges, context).stream().findFirst()),
        Author.UNKNOWN);
  }

  /** A host may leave the detectors' jar out, and then the usual ones are not there to be had. */
  private static List<String> chosen(List<String> named, List<String> usual, Context context) {
    if (!named.isEmpty()) {
      return named.equals(List.of(NONE)) ? List.of() : named;
    }
    return context.descriptors(Kind.DETECTOR).stream()
        .map(Descriptor::id)
        .filter(usual::contains)
        .toList();
  }

  private static List<Detector> create(List<String> ids, Context context) {
    return ids.stream().map(id -> context.detector(id, withoutEvidence(id, context))).toList();
  }

  /** Only scores are read, and finding the evidence takes several times as long. */
  private static Options withoutEvidence(String id, Context context) {
    boolean optional =
        context.descriptors(Kind.DETECTOR).stream()
            .filter(descriptor -> descriptor.id().equals(id))
            .flatMap(descriptor -> descriptor.options().stream())
            .anyMatch(option -> option.name().equals(EVIDENCE));
    return optional ? Options.of(EVIDENCE, 0) : Options.NONE;
  }
}
