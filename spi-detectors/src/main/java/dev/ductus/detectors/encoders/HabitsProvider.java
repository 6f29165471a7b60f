package dev.ductus.detectors.encoders;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Encoder;
import dev.ductus.Options;
import dev.ductus.spi.Context;
import dev.ductus.spi.EncoderProvider;

/** Provides the encoder {@code habits}. */
@AutoService(EncoderProvider.class)
public final class HabitsProvider implements EncoderProvider {
  static final String ID = "habits";

  @Override
  public Descriptor describe() {
    return Descriptor.of(ID, "Embeds a text's style from its surface habits alone, in pure Java.")
        .withOptions(StyleEncoder.FOLDER);
  }

  @Override
  public Encoder create(Options options, Context context) {
    return new StyleEncoder(
        context, StyleEncoder.weights(ID, "detectors/encoders/habits/", options), null);
  }
}
