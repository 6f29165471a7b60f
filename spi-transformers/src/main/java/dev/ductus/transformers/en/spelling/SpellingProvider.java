package dev.ductus.transformers.en.spelling;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;

/** Provides {@code spelling}. */
@AutoService(TransformerProvider.class)
public final class SpellingProvider implements TransformerProvider {
  @Override
  public Descriptor describe() {
    return Descriptor.of("spelling", "Corrects the misspellings that have one right reading.")
        .keepingMeaning()
        .withExample(
            Options.NONE, "I definately recieved the letter.", "I definitely received the letter.")
        .withExample(
            Options.NONE,
            "Ask Marian what colour the dosette is.",
            "Ask Marian what colour the dosette is.");
  }

  @Override
  public Transformer create(Options options, Context context) {
    return new SpellingTransformer(context);
  }
}
