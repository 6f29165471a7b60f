package dev.ductus.jobs;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Sets;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Descriptor;
import dev.ductus.Document;
import dev.ductus.Kind;
import dev.ductus.Profile;
import dev.ductus.Toolkit;
import dev.ductus.UnavailableException;
import dev.ductus.jobs.internal.Verifier;
import dev.ductus.language.LanguageIdentifier;
import dev.ductus.stylometry.Background;
import dev.ductus.stylometry.Fingerprint;
import dev.ductus.stylometry.FingerprintSummary;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Counts a writer's habits into a profile, which can stand for their texts.
 *
 * <pre>{@code
 * Author ann = files.author(List.of(Path.of("letters")));
 * Profile profile = Profiling.of(kit).profile("letters", ann, System.err::println).profile();
 * Files.writeString(Path.of("ann.json"), ProfileFile.write(profile));
 * }</pre>
 *
 * <p>Immutable and thread-safe. A profile is of one language, and texts in another are passed over.
 * Outside English it holds only what verification and attribution need. A writer with no text and
 * no profile is a {@link BadInputException}.
 */
public final class Profiling {
  private final Toolkit kit;
  private final boolean samples;

  private Profiling(Toolkit kit, boolean samples) {
    this.kit = kit;
    this.samples = samples;
  }

  /** Profiles with every profiler that can run, and keeps no text. */
  public static Profiling of(Toolkit kit) {
    return new Profiling(kit, false);
  }

  /**
   * Returns a copy that keeps the texts in the profile, for methods that need them, or does not.
   */
  public Profiling withSamples(boolean samples) {
    return new Profiling(kit, samples);
  }

  /** Adds the writer's texts to any profile that they have. The name is for messages. */
  public Summary profile(String name, Author writer, Consumer<String> warnings) {
    LanguageIdentifier identifier = LanguageIdentifier.of(kit);
    Profile profile = writer.profile();
    Locale language =
        profile.sections().isEmpty()
            ? identifier.identify(writer.documents()).orElse(Locale.ENGLISH)
            : Locale.forLanguageTag(
                profile
                    .section(Verifier.DEFAULT)
                    .map(section -> section.attributes().get("language"))
                    .orElse("en"));
    List<Document> texts =
        identifier.only(language, writer.documents()).stream()
            .map(text -> text.withLanguage(language))
            .toList();
    if (texts.isEmpty() && profile.sections().isEmpty()) {
      throw new BadInputException(name + ": has no text to profile");
    }
    int foreign = writer.documents().size() - texts.size();
    if (foreign > 0) {
      warnings.accept(
          "Texts passed over because they do not look like %s: %d"
              .formatted(LanguageIdentifier.name(language), foreign));
    }
    if (!texts.isEmpty()) {
      profile = extend(name, profile, count(texts, language, warnings), warnings);
    }
    return new Summary(profile, habits(profile, language));
  }

  private Map<String, String> habits(Profile profile, Locale language) {
    if (language.equals(Locale.ENGLISH)) {
      return FingerprintSummary.of(
          Fingerprint.of(Author.of(profile), kit.analyzer()), Background.of(kit));
    }
    double words =
        profile.section(Verifier.DEFAULT).map(section -> section.sums().get("words")).orElse(0.0);
    return ImmutableMap.of(
        "language", LanguageIdentifier.name(language), "words", String.valueOf(Math.round(words)));
  }

  private static Profile extend(
      String name, Profile old, Profile added, Consumer<String> warnings) {
    Set<String> partial =
        Sets.symmetricDifference(old.sections().keySet(), added.sections().keySet());
    if (!old.sections().isEmpty() && !partial.isEmpty()) {
      warnings.accept("These sections of the profile count only some of its texts: " + partial);
    }
    try {
      return old.plus(added);
    } catch (BadInputException e) {
      throw new BadInputException(name + ": " + e.getMessage(), e);
    }
  }

  private Profile count(List<Document> documents, Locale language, Consumer<String> warnings) {
    Profile profile =
        new Profile(
            Map.of(), samples ? documents.stream().map(Document::text).toList() : List.of());
    for (Descriptor profiler : kit.descriptors(Kind.PROFILER)) {
      if (profiler.supports(language) && !(kit.settings().classic() && profiler.needsModel())) {
        try {
          profile = profile.plus(kit.profiler(profiler.id()).profile(documents));
        } catch (UnavailableException e) {
          warnings.accept("The profile lacks what '" + profiler.id() + "' adds: " + e.getMessage());
        }
      }
    }
    return profile;
  }

  /**
   * A profile, and what it says in words. The JSON has only the words.
   *
   * @param profile the counts
   * @param habits each habit's description, by its name
   */
  public record Summary(Profile profile, Map<String, String> habits) implements Report {
    /** Copies the habits, in order. */
    public Summary {
      habits = ImmutableMap.copyOf(habits);
    }

    @Override
    public String toJson() {
      return Json.write(habits);
    }

    /** Returns a line for each habit. */
    public String toText() {
      return habits.entrySet().stream()
          .map(
              habit ->
                  "%-18s %s\n".formatted(habit.getKey(), DisplayText.printable(habit.getValue())))
          .collect(Collectors.joining());
    }
  }
}
