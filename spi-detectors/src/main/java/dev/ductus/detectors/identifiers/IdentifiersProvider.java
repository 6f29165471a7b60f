package dev.ductus.detectors.identifiers;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.Descriptor;
import dev.ductus.Detector;
import dev.ductus.Options;
import dev.ductus.spi.Context;
import dev.ductus.spi.DetectorProvider;

/** Provides {@code identifiers}. Fitted to a corpus, it takes all of its texts as the writer's. */
@AutoService(DetectorProvider.class)
public final class IdentifiersProvider implements DetectorProvider {
  @Override
  public Descriptor describe() {
    return Descriptor.of("identifiers", "Finds names, addresses and words that point to a writer.")
        .withScale(
            "How many there are of each kind: name, sign-off, contact, link-parameter, look-alike"
                + " and, given the writer's known texts, misspelling, topic-word and habit");
  }

  @Override
  public Detector create(Options options, Context context) {
    return new Identifiers(context, Author.UNKNOWN);
  }
}
