package dev.ductus.transformers.en.synonyms;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Reason;
import dev.ductus.Transformer;
import dev.ductus.language.en.WordNet;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;

/**
 * Provides {@code wordnet}. It cannot tell which sense is meant, so it does not promise meaning.
 */
@AutoService(TransformerProvider.class)
public final class WordNetProvider implements TransformerProvider {
  private static final Option<Double> SIMILARITY =
      Option.number("similarity", 0.6, 0, 1, "How surely the two words share their sense.");

  @Override
  public Descriptor describe() {
    return Descriptor.of("wordnet", "Replaces words by WordNet synonyms of their usual sense.")
        .withOptions(SIMILARITY)
        .withExample(Options.NONE, "She bought a car.", "She bought an auto.")
        .withExample(Options.NONE, "Mr. Swift met Hope.", "Mr. Swift met Hope.");
  }

  @Override
  public Transformer create(Options options, Context context) {
    return new WordSwapper(
        context,
        () -> new WordNetThesaurus(WordNet.of(context)),
        options.get(SIMILARITY),
        new Reason("wordnet/synonym", "Uses a synonym from WordNet"));
  }
}
