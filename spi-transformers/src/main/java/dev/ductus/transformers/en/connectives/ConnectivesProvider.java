package dev.ductus.transformers.en.connectives;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;

/** Provides {@code connectives}. */
@AutoService(TransformerProvider.class)
public final class ConnectivesProvider implements TransformerProvider {
  static final Option<String> MODEL =
      Option.text("model", "FacebookAI/roberta-base", "A masked language model, or its folder.");
  static final Option<Double> CONFIDENCE =
      Option.number("confidence", 0.66, 0.01, 1, "The least confidence that a word is implied.");

  @Override
  public Descriptor describe() {
    return Descriptor.of("connectives", "Spells out an 'also' or 'indeed' that a sentence implies.")
        .withOptions(MODEL, CONFIDENCE)
        .withExample(
            Options.NONE,
            "The new engine uses less fuel than the old one. It is much quieter on the road.",
            "The new engine uses less fuel than the old one. Moreover, it is much quieter on the"
                + " road.")
        .needingModel();
  }

  @Override
  public Transformer create(Options options, Context context) {
    return new ConnectiveInserter(context, options.get(MODEL), options.get(CONFIDENCE));
  }
}
