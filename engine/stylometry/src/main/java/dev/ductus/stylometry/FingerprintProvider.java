package dev.ductus.stylometry;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.Descriptor;
import dev.ductus.Options;
import dev.ductus.Profiler;
import dev.ductus.spi.Context;
import dev.ductus.spi.ProfilerProvider;

/** Provides the profiler {@code fingerprint}. */
@AutoService(ProfilerProvider.class)
public final class FingerprintProvider implements ProfilerProvider {
  @Override
  public Descriptor describe() {
    return Descriptor.of(
        "fingerprint",
        "Counts lemmas, contractions, sentence length, words, character n-grams and typing"
            + " habits.");
  }

  @Override
  public Profiler create(Options options, Context context) {
    return documents -> Fingerprint.of(Author.of(documents), context.analyzer()).toProfile();
  }
}
