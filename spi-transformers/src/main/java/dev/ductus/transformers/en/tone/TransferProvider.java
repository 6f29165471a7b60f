package dev.ductus.transformers.en.tone;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Descriptor;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import dev.ductus.transformers.learnt.StyleSide;
import java.nio.file.Path;
import java.util.Optional;

/** Provides {@code transfer}. */
@AutoService(TransformerProvider.class)
public final class TransferProvider implements TransformerProvider {
  private static final Option<Optional<Path>> MODEL =
      Option.path("model", "The folder that 'train transfer' or 'train rewriter' wrote. Required.");
  private static final Option<Boolean> REVERSE =
      Option.flag("reverse", false, "Rewrite into the style that the model learnt from.");

  @Override
  public Descriptor describe() {
    return Descriptor.of("transfer", "Rewrites each sentence in a style that you trained.")
        .withOptions(MODEL, REVERSE)
        .needingModel();
  }

  @Override
  public Transformer create(Options options, Context context) {
    Path folder =
        options
            .get(MODEL)
            .orElseThrow(() -> new BadInputException("'transfer' needs the option 'model'"));
    return new TransferTransformer(
        folder, options.get(REVERSE) ? StyleSide.FROM : StyleSide.INTO, context);
  }
}
