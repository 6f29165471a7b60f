package dev.ductus.transformers.redact;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Descriptor;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Provides {@code redact}, which blanks out what the detector {@code identifiers} finds. */
@AutoService(TransformerProvider.class)
public final class RedactProvider implements TransformerProvider {
  private static final List<String> ALL =
      List.of(
          "writer",
          "sign-off",
          "name",
          "contact",
          "account",
          "network",
          "address",
          "link-parameter",
          "look-alike",
          "misspelling",
          "topic-word");

  /** Habits are words such as "the" and "however", so they are blanked only when named. */
  private static final String HABIT = "habit";

  private static final Option<List<String>> KINDS =
      Option.names(
              "kinds",
              "Any of " + String.join(", ", ALL) + "; by default all. Also habit, if it is named.")
          .literal();

  @Override
  public Descriptor describe() {
    return Descriptor.of("redact", "Blanks out names, addresses and words that point to a writer.")
        .forAnyLanguage()
        .withOptions(KINDS)
        .withExample(Options.NONE, "Ask Maria Lopez today.", "Ask [NAME] today.")
        .withExample(
            Options.of("kinds", "writer"),
            "Maria Lopez took it. Call me on 020 7946 0018.",
            "Maria Lopez took it. Call me on [CONTACT].");
  }

  @Override
  public Transformer create(Options options, Context context) {
    Set<String> kinds = new LinkedHashSet<>(options.get(KINDS));
    if (kinds.remove("all") || kinds.isEmpty()) {
      kinds.addAll(ALL);
    }
    for (String kind : kinds) {
      if (!ALL.contains(kind) && !kind.equals(HABIT)) {
        throw new BadInputException("Cannot redact '" + kind + "'; the kinds are " + ALL);
      }
    }
    return new Redactor(
        context.detector("identifiers", Options.of("kinds", String.join("+", kinds))),
        false,
        options.get(KINDS));
  }
}
