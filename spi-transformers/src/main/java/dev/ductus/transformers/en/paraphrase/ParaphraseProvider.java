package dev.ductus.transformers.en.paraphrase;

import com.google.auto.service.AutoService;
import com.google.common.base.Suppliers;
import dev.ductus.Author;
import dev.ductus.Descriptor;
import dev.ductus.Kind;
import dev.ductus.Metric;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.UnavailableException;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Provides {@code paraphrase}. */
@AutoService(TransformerProvider.class)
public final class ParaphraseProvider implements TransformerProvider {
  /** The option that names the model. */
  public static final Option<String> WRITER =
      Option.text(
          "writer",
          "HuggingFaceTB/SmolLM2-1.7B-Instruct",
          "The chat model that drafts, a folder from 'train chat-rewriter', or '"
              + ChatDrafter.REWRITER
              + "' for the shipped one, which is smaller and errs more.");

  private static final Option<Integer> DRAFTS =
      Option.integer("drafts", 2, 1, 8, "Drafts of each sentence, each bolder than the last.");
  private static final Option<Integer> ROUND =
      Option.integer("round", 1, 1, 8, "How bold the first draft is.");
  private static final Option<String> GUARD =
      Option.text("guard", "fidelity", "The metric, from 0 to 1, that judges each change.")
          .literal();
  private static final Option<Double> CONFIDENCE =
      Option.number(
          "confidence",
          0.66,
          0.01,
          1,
          "The least confidence in a change; 0.5 lets in bolder ones.");

  @Override
  public Descriptor describe() {
    return Descriptor.of(
            "paraphrase", "Rewords sentences with a language model, away from the author's habits.")
        .withOptions(WRITER, DRAFTS, ROUND, GUARD, CONFIDENCE)
        .withExample(Options.NONE, "Mr. Swift met Hope.", "Mr. Swift met Hope.")
        .keepingMeaning()
        .needingModel();
  }

  @Override
  public Transformer create(Options options, Context context) {
    int first = options.get(ROUND);
    List<Integer> rounds = IntStream.range(first, first + options.get(DRAFTS)).boxed().toList();
    Paraphraser.Plan plan =
        new Paraphraser.Plan(
            () -> ChatDrafter.load(context, options.get(WRITER)),
            guard(options.get(GUARD), context),
            rounds,
            options.get(CONFIDENCE));
    return new Paraphraser(context, plan, Author.UNKNOWN);
  }

  /** A host may leave the metrics' jar out, and can then still mask without this step. */
  private static Supplier<Metric> guard(String id, Context context) {
    if (id.equals(GUARD.defaultText())
        && context.descriptors(Kind.METRIC).stream().map(Descriptor::id).noneMatch(id::equals)) {
      return () -> {
        throw new UnavailableException("Paraphrase needs the jar dev.ductus:ductus-metrics");
      };
    }
    return Suppliers.ofInstance(context.metric(id));
  }
}
