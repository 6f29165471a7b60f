package dev.ductus.detectors.style.counts;

import com.google.common.base.Splitter;
import dev.ductus.BadInputException;
import dev.ductus.language.BundledResource;
import dev.ductus.language.LanguageIdentifier;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Personal, possessive and reflexive pronouns, which follow the narrator more than the writer. */
public final class Pronouns {
  private Pronouns() {}

  /**
   * Returns a language's pronouns, but for those that are also its articles.
   *
   * @throws BadInputException if there is no list for it
   */
  public static Set<String> of(Locale language) {
    String label = language.getLanguage() + ": ";
    Set<String> words =
        BundledResource.lines(Pronouns.class, "pronouns.txt").stream()
            .filter(line -> line.startsWith(label))
            .flatMap(line -> Splitter.on(' ').splitToStream(line.substring(label.length())))
            .collect(Collectors.toUnmodifiableSet());
    if (words.isEmpty()) {
      throw new BadInputException(
          "There is no list of pronouns for %s; give yours as stop words"
              .formatted(LanguageIdentifier.name(language)));
    }
    return words;
  }
}
