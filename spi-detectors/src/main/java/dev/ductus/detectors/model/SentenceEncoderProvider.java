package dev.ductus.detectors.model;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.models.BatchEncoder;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.spi.Context;
import dev.ductus.spi.EncoderProvider;

/** Provides the encoder {@code sentence}. */
@AutoService(EncoderProvider.class)
public final class SentenceEncoderProvider implements EncoderProvider {
  private static final Option<String> MODEL =
      Option.text(
          "model", "sentence-transformers/all-MiniLM-L6-v2", "A name on the hub, or a folder.");
  private static final Option<Precision> PRECISION = Precision.FULL.asDefault();

  @Override
  public Descriptor describe() {
    return Descriptor.of("sentence", "Embeds a text with any encoder; by default, its meaning.")
        .withOptions(MODEL, PRECISION)
        .needingModel();
  }

  @Override
  public BatchEncoder create(Options options, Context context) {
    return documents ->
        Model.load(context, options.get(MODEL))
            .encoder(options.get(PRECISION))
            .encode(documents.stream().map(Document::text).toList());
  }
}
