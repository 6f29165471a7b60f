package dev.ductus.transformers.en.referents;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;

/** Provides {@code referents}. */
@AutoService(TransformerProvider.class)
public final class ReferentsProvider implements TransformerProvider {
  @Override
  public Descriptor describe() {
    return Descriptor.of("referents", "Shortens a repeated noun phrase to a pronoun or its noun.")
        .keepingMeaning()
        .withExample(
            Options.NONE,
            "The forklifts are old. The forklifts have no lights.",
            "The forklifts are old. They have no lights.");
  }

  @Override
  public Transformer create(Options options, Context context) {
    return new RepeatShortener(context);
  }
}
