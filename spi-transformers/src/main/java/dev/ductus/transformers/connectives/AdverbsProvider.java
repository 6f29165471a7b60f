package dev.ductus.transformers.connectives;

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
    return Descriptor.of("adverbs", "Spells out a 'still' or 'actually' that a clause implies.")
        .withOptions(ConnectivesProvider.MODEL, ConnectivesProvider.CONFIDENCE)
        .withExample(
            Options.NONE,
            "The flood was long ago. Ten years later, the old bridge is closed.",
            "The flood was long ago. Ten years later, the old bridge is still closed.")
        .keepingMeaning()
        .needingModel();
  }

  @Override
  public Transformer create(Options options, Context context) {
    return new Adverbs(
        context,
        options.get(ConnectivesProvider.MODEL),
        options.get(ConnectivesProvider.CONFIDENCE));
  }
}
