package dev.ductus.transformers.style;

import dev.ductus.language.Morphology;
import dev.ductus.language.Resource;
import dev.ductus.language.tone.Swaps;
import dev.ductus.spi.Context;

/** This package's tables of swaps. */
final class Tables {
  private Tables() {}

  /** Returns the toolkit's one copy of a table. */
  static Swaps get(Context context, String name) {
    Morphology morphology = Morphology.of(context);
    return context.shared(
        Swaps.class,
        "style/" + name,
        () -> new Swaps(Resource.lines(Tables.class, name + ".swaps"), morphology));
  }
}
