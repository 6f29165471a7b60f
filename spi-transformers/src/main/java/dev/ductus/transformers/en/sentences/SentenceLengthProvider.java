package dev.ductus.transformers.en.sentences;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.Descriptor;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import dev.ductus.transformers.en.sentences.SentenceLength.Direction;

/** Provides {@code sentence-length}. */
@AutoService(TransformerProvider.class)
public final class SentenceLengthProvider implements TransformerProvider {
  private static final Option<Direction> DIRECTION =
      Option.choice("direction", Direction.AUTO, "Auto goes against the writer's preference.");

  @Override
  public Descriptor describe() {
    Options split = Options.of("direction", "split");
    return Descriptor.of("sentence-length", "Splits or joins sentences, at whole clauses only.")
        .keepingMeaning()
        .withOptions(DIRECTION)
        .withExample(split, "The rain fell, and we stayed in.", "The rain fell. We stayed in.")
        .withExample(split, "Take it or leave it.", "Take it or leave it.")
        .withExample(
            Options.of("direction", "join"),
            "The rain fell. We stayed in.",
            "The rain fell, and we stayed in.");
  }

  @Override
  public Transformer create(Options options, Context context) {
    return new SentenceLength(context, options.get(DIRECTION), Author.UNKNOWN);
  }
}
