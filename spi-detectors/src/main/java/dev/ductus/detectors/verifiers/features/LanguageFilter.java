package dev.ductus.detectors.verifiers.features;

import dev.ductus.Author;
import dev.ductus.Profile;
import dev.ductus.language.LanguageIdentifier;
import java.util.Locale;
import java.util.Optional;

/** Keeps the writing that is in one language, since texts in two are never compared. */
public record LanguageFilter(LanguageIdentifier identifier, Locale language) {
  /** Returns the part of a writer's texts and profile that is in the language. */
  public Author apply(Author writer) {
    boolean counted = languageOf(writer.profile()).orElse(language).equals(language);
    return new Author(
        identifier.only(language, writer.documents()), counted ? writer.profile() : Profile.EMPTY);
  }

  private Optional<Locale> languageOf(Profile profile) {
    return FeatureCountProfiler.languageOf(profile)
        .or(() -> identifier.identify(Author.of(profile).texts()));
  }
}
