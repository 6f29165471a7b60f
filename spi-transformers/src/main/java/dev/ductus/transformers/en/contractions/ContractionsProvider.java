package dev.ductus.transformers.en.contractions;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.Descriptor;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import dev.ductus.transformers.en.contractions.ContractionTransformer.Direction;

/** Provides {@code contractions}. */
@AutoService(TransformerProvider.class)
public final class ContractionsProvider implements TransformerProvider {
  private static final Option<Direction> DIRECTION =
      Option.choice("direction", Direction.AUTO, "Auto goes against the writer's preference.");

  @Override
  public Descriptor describe() {
    return Descriptor.of("contractions", "Expands contractions, or makes them.")
        .keepingMeaning()
        .withOptions(DIRECTION)
        .withExample(Options.of("direction", "expand"), "She's read it.", "She has read it.")
        .withExample(
            Options.of("direction", "contract"), "It is where it is.", "It's where it is.");
  }

  @Override
  public Transformer create(Options options, Context context) {
    return new ContractionTransformer(context, options.get(DIRECTION), Author.UNKNOWN);
  }
}
