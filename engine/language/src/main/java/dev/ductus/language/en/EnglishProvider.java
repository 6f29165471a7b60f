package dev.ductus.language.en;

import com.google.auto.service.AutoService;
import dev.ductus.Analyzer;
import dev.ductus.Descriptor;
import dev.ductus.Options;
import dev.ductus.language.LanguageIdentifier;
import dev.ductus.spi.AnalyzerProvider;
import dev.ductus.spi.Context;
import java.util.Locale;

/** Provides the analyzer {@code english}. */
@AutoService(AnalyzerProvider.class)
public final class EnglishProvider implements AnalyzerProvider {
  @Override
  public Descriptor describe() {
    return Descriptor.of("english", "Finds English sentences, tokens, tags and lemmas.")
        .forLanguages(Locale.ENGLISH);
  }

  @Override
  public Analyzer create(Options options, Context context) {
    return new EnglishAnalyzer(
        WordNet.of(context), Morphology.of(context), LanguageIdentifier.of(context));
  }
}
