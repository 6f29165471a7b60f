package dev.ductus.detectors.encoders;

import com.google.auto.service.AutoService;
import dev.ductus.Descriptor;
import dev.ductus.Encoder;
import dev.ductus.Options;
import dev.ductus.Profile;
import dev.ductus.Profiler;
import dev.ductus.models.NeuralAttempt;
import dev.ductus.spi.Context;
import dev.ductus.spi.ProfilerProvider;

/**
 * Provides the profiler {@code style}. It writes a {@link StyleProfile} section for the encoder
 * {@code habits} and, off the classic path, one for {@code style}.
 */
@AutoService(ProfilerProvider.class)
public final class StyleProfilerProvider implements ProfilerProvider {
  @Override
  public Descriptor describe() {
    return Descriptor.of("style", "Pools the texts' style vectors, with each encoder's hash.");
  }

  @Override
  public Profiler create(Options options, Context context) {
    Encoder habits = context.encoder(HabitsProvider.ID);

    return documents -> {
      Profile classic = StyleProfile.of(documents, habits);
      return NeuralAttempt.of(
              context.settings(),
              "style",
              "The profile lacks the neural style vector",
              () ->
                  classic.plus(
                      StyleProfile.of(documents, context.encoder(StyleEncoderProvider.ID))),
              () -> classic)
          .logged();
    };
  }
}
