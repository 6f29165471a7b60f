package dev.ductus.transformers.en.connectives;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;

/** Provides {@code adverbs}. */
@AutoService(TransformerProvider.class)
public final class AdverbsProvider implements TransformerProvider {
  @Override
  public Descriptor describe() {
    return Descriptor.of("adverbs", "Spells out a 'also' or 'actually' that a clause implies.")
        .withOptions(ConnectivesProvider.MODEL, ConnectivesProvider.CONFIDENCE)
        .withExample(
            Options.NONE,
            "The new engine uses less fuel. It is much quieter on the open road.",
            "The new engine uses less fuel. It is also much quieter on the open road.")
        .needingModel();
  }

  @Override
  public Transformer create(Options options, Context context) {
    return new AdverbInserter(
        context,
        options.get(ConnectivesProvider.MODEL),
        options.get(ConnectivesProvider.CONFIDENCE));
  }
}
