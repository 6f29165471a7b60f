package dev.ductus.transformers.en.synonyms;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Descriptor;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Reason;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Provides {@code embedding}. A neighbour is related, not equal, so it does not promise meaning.
 */
@AutoService(TransformerProvider.class)
public final class EmbeddingProvider implements TransformerProvider {
  static final Option<Optional<Path>> VECTORS =
      Option.path("vectors", "A word2vec, GloVe or fastText file; by default MiniLM, a model.");
  private static final Option<Double> SIMILARITY =
      Option.number("similarity", 0.75, 0, 1, "The least cosine of the two words.");

  @Override
  public Descriptor describe() {
    return Descriptor.of("embedding", "Replaces words by their neighbours among word vectors.")
        .withOptions(VECTORS, SIMILARITY)
        .withExample(Options.NONE, "Mr. Swift met Hope.", "Mr. Swift met Hope.");
  }

  @Override
  public Transformer create(Options options, Context context) {
    Optional<Path> file = options.get(VECTORS);
    if (file.isEmpty() && context.settings().classic()) {
      throw new BadInputException("On the classic path, 'embedding' needs the option vectors=FILE");
    }
    return new WordSwapper(
        context,
        () -> VectorThesaurus.of(context, file),
        options.get(SIMILARITY),
        new Reason("embedding/neighbour", "Uses a neighbour among word vectors"));
  }
}
