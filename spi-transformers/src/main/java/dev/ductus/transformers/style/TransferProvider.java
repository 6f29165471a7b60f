package dev.ductus.transformers.style;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Descriptor;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import java.nio.file.Path;
import java.util.Optional;

/** Provides {@code transfer}. */
@AutoService(TransformerProvider.class)
public final class TransferProvider implements TransformerProvider {
  private static final Option<Optional<Path>> MODEL =
      Option.path("model", "The folder that 'train rewriter' wrote. Required.");

  @Override
  public Descriptor describe() {
    return Descriptor.of("transfer", "Rewrites each sentence with an adapter of your own.")
        .withOptions(MODEL)
        .needingModel();
  }

  @Override
  public Transformer create(Options options, Context context) {
    Path folder =
        options
            .get(MODEL)
            .orElseThrow(() -> new BadInputException("'transfer' needs the option 'model'"));
    return new Transfer(folder, context);
  }
}
