package dev.ductus.transformers.en.typography;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Descriptor;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import dev.ductus.stylometry.Convention;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** Provides {@code typography}. It has an option for each convention. */
@AutoService(TransformerProvider.class)
public final class TypographyProvider implements TransformerProvider {
  @Override
  public Descriptor describe() {
    Descriptor descriptor =
        Descriptor.of(
                "typography",
                "Changes quotes, dashes, spacing and regional spelling, and removes invisible"
                    + " marks.")
            .keepingMeaning()
            .withExample(Options.NONE, "It's a \"warm\" color.", "It’s a “warm” colour.")
            .withExample(Options.of("spelling", "keep"), "A color—red.", "A color – red.");
    for (Convention convention : Convention.values()) {
      descriptor = descriptor.withOptions(option(convention));
    }
    return descriptor;
  }

  private static Option<String> option(Convention convention) {
    return Option.text(
            convention.name().toLowerCase(Locale.ROOT),
            TypographyTransformer.AUTO,
            choices(convention)
                + TypographyTransformer.plainest(convention)
                    .map(variant -> "; auto is " + variant)
                    .orElse("; auto goes against the writer's habit"))
        .literal();
  }

  private static String choices(Convention convention) {
    return TypographyTransformer.AUTO
        + "|"
        + TypographyTransformer.KEEP
        + "|"
        + String.join("|", convention.variants());
  }

  @Override
  public Transformer create(Options options, Context context) {
    Map<Convention, String> wanted = new EnumMap<>(Convention.class);
    for (Convention convention : Convention.values()) {
      Option<String> option = option(convention);
      String value = options.get(option);
      if (!value.matches(choices(convention))) {
        throw new BadInputException(
            "Option '%s' cannot be '%s'; expected %s"
                .formatted(option.name(), value, choices(convention)));
      }
      wanted.put(convention, value);
    }
    return new TypographyTransformer(context, wanted, Author.UNKNOWN);
  }
}
