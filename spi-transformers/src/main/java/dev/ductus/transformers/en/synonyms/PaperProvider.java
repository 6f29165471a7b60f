package dev.ductus.transformers.en.synonyms;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Descriptor;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import dev.ductus.transformers.mask.SafeguardedMasker;
import java.util.List;

/** Provides {@code mask-paper}. */
@AutoService(TransformerProvider.class)
public final class PaperProvider implements TransformerProvider {
  private static final Option<PaperMasker.Variant> VARIANT =
      Option.choice("variant", PaperMasker.Variant.WORDNET, "Where replacements come from.");

  @Override
  public Descriptor describe() {
    return Descriptor.of(
            "mask-paper", "Masks as Rahgooy et al. (2018) do. It often breaks a sentence.")
        .withOptions(VARIANT, EmbeddingProvider.VECTORS, SafeguardedMasker.JUDGE)
        .withScale(SafeguardedMasker.SCALE)
        .withExample(Options.NONE, "It isn't Rome.", "It is not Rome.");
  }

  @Override
  public Transformer create(Options options, Context context) {
    var file = options.get(EmbeddingProvider.VECTORS);
    var variant = options.get(VARIANT);
    if (variant == PaperMasker.Variant.EMBEDDING
        && file.isEmpty()
        && context.settings().classic()) {
      throw new BadInputException("On the classic path, this variant needs vectors=FILE");
    }
    return SafeguardedMasker.of(
        new PaperMasker(context, variant, file, Author.UNKNOWN), context, options, List.of());
  }
}
