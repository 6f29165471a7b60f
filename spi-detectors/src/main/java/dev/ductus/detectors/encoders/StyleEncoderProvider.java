package dev.ductus.detectors.encoders;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Encoder;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.models.Precision;
import dev.ductus.models.WeightsFile;
import dev.ductus.spi.Context;
import dev.ductus.spi.EncoderProvider;

/** Provides the encoder {@code style}. */
@AutoService(EncoderProvider.class)
public final class StyleEncoderProvider implements EncoderProvider {
  static final String ID = "style";

  private static final Option<Precision> PRECISION = Precision.INT8.asDefault();

  @Override
  public Descriptor describe() {
    return Descriptor.of(ID, "Embeds a text's style, from its habits and a frozen language model.")
        .withOptions(StyleEncoder.FOLDER, PRECISION)
        .needingModel();
  }

  @Override
  public Encoder create(Options options, Context context) {
    WeightsFile source = StyleEncoder.weights(ID, "weights/style/", options);
    return new StyleEncoder(context, source, options.get(PRECISION));
  }
}
