package dev.ductus.detectors.model;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Embedding;
import dev.ductus.Encoder;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.internal.Neural;
import dev.ductus.neural.Precision;
import dev.ductus.neural.SentenceEncoder;
import dev.ductus.spi.Context;
import dev.ductus.spi.EncoderProvider;
import java.util.List;

/** Provides the encoder {@code sentence}. */
@AutoService(EncoderProvider.class)
public final class SentenceEncoderProvider implements EncoderProvider {
  private static final Option<String> MODEL =
      Option.text(
          "model", "sentence-transformers/all-MiniLM-L6-v2", "A name on the hub, or a folder.");
  private static final Option<Neural.Arithmetic> PRECISION =
      Neural.precision(Neural.Arithmetic.FULL);

  @Override
  public Descriptor describe() {
    return Descriptor.of("sentence", "Embeds a text with any encoder; by default, its meaning.")
        .withOptions(MODEL, PRECISION)
        .needingModel();
  }

  @Override
  public Encoder create(Options options, Context context) {
    return new Hosted(context, options.get(MODEL), options.get(PRECISION).name());
  }

  private record Hosted(Context context, String model, String precision) implements Encoder {
    @Override
    public void preload() {
      encodeAll(List.of());
    }

    @Override
    public Embedding encode(Document document) {
      return encodeAll(List.of(document)).get(0);
    }

    @Override
    public List<Embedding> encodeAll(List<Document> documents) {
      List<String> texts = documents.stream().map(Document::text).toList();
      return Neural.require(
          "sentence",
          () -> SentenceEncoder.load(context, model, Precision.valueOf(precision)).encode(texts));
    }
  }
}
