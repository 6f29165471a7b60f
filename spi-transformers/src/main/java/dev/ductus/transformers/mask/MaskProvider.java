package dev.ductus.transformers.mask;

import com.google.auto.service.AutoService;
import dev.ductus.Author;
import dev.ductus.Descriptor;
import dev.ductus.Kind;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.Transformer;
import dev.ductus.spi.Context;
import dev.ductus.spi.TransformerProvider;
import java.util.List;

/** Provides {@code mask}. */
@AutoService(TransformerProvider.class)
public final class MaskProvider implements TransformerProvider {
  private static final Option<Strength> STRENGTH =
      Option.choice("strength", Strength.BALANCED, "how much fluency to spend");
  private static final Option<List<String>> STEPS =
      Option.names("steps", "the transformers to draw on; by default all that keep meaning");

  @Override
  public Descriptor describe() {
    return Descriptor.of("mask", "Turns an author's habits around, and keeps what the text says.")
        .withOptions(STRENGTH, STEPS)
        .withScale("risk.before and risk.after: 0 (no sign of the author) to 1");
  }

  @Override
  public Transformer create(Options options, Context context) {
    List<String> steps = options.get(STEPS);
    if (steps.isEmpty()) {
      steps =
          context.descriptors(Kind.TRANSFORMER).stream()
              .filter(d -> d.keepsMeaning() && !(d.needsModel() && context.settings().classic()))
              .map(Descriptor::id)
              .toList();
    }
    return new Masker(context, options.get(STRENGTH), steps, Author.UNKNOWN);
  }
}
