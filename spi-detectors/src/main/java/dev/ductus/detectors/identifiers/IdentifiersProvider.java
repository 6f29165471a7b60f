package dev.ductus.detectors.identifiers;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.Descriptor;
import dev.ductus.Detector;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.spi.Context;
import dev.ductus.spi.DetectorProvider;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Provides {@code identifiers}. Fitted to a corpus, it takes all of its texts as the writer's.
 *
 * <p>One piece of evidence holds every mention of one person or thing. The writer's own are under
 * {@code writer} if that kind is sought, and otherwise under the kind that each is. The details are
 * a second {@code Detection}, whose evidence is the same, in the same order, but labelled by what
 * it is: {@code person}, {@code place}, {@code contact}, {@code word} and so on. Its own details
 * are the {@code Fallback}, if there was one.
 */
@AutoService(DetectorProvider.class)
public final class IdentifiersProvider implements DetectorProvider {
  private static final Option<List<String>> KINDS =
      Option.names(
              "kinds", "Any of " + String.join(", ", IdentifierKind.labels()) + "; by default all.")
          .literal();

  @Override
  public Descriptor describe() {
    return Descriptor.of("identifiers", "Finds names, addresses and words that point to a writer.")
        .forAnyLanguage()
        .withOptions(KINDS)
        .withScale(
            "How many there are of each kind. Misspelling, pet-phrase, topic-word and habit need"
                + " the writer's known texts");
  }

  @Override
  public Detector create(Options options, Context context) {
    List<String> labels = options.get(KINDS);
    Set<IdentifierKind> kinds = EnumSet.noneOf(IdentifierKind.class);
    labels.stream()
        .filter(label -> !label.equals("all"))
        .map(IdentifierKind::of)
        .forEach(kinds::add);
    boolean all = labels.isEmpty() || labels.contains("all");
    return new IdentifierDetector(
        context, all ? EnumSet.allOf(IdentifierKind.class) : kinds, Author.UNKNOWN);
  }
}
