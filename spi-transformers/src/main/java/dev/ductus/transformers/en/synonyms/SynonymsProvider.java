package dev.ductus.transformers.en.synonyms;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;

/** Provides {@code synonyms}. */
@AutoService(TransformerProvider.class)
public final class SynonymsProvider implements TransformerProvider {
  private static final Option<String> MODEL =
      Option.text("model", "FacebookAI/roberta-base", "A masked language model, or its folder.");
  private static final Option<Double> CONFIDENCE =
      Option.number("confidence", 0.66, 0.01, 1, "The least confidence that a synonym fits.");

  @Override
  public Descriptor describe() {
    return Descriptor.of("synonyms", "Replaces words by synonyms that fit their context.")
        .withOptions(MODEL, CONFIDENCE)
        .withExample(Options.NONE, "Mr. Swift met Hope.", "Mr. Swift met Hope.")
        .keepingMeaning()
        .needingModel();
  }

  @Override
  public Transformer create(Options options, Context context) {
    return new ContextualSynonyms(context, options.get(MODEL), options.get(CONFIDENCE));
  }
}
