package dev.ductus.transformers.en.tone;

import dev.ductus.language.BundledResource;
import dev.ductus.language.en.Morphology;
import dev.ductus.language.en.tone.SubstitutionTable;
import dev.ductus.spi.Context;

/** This package's tables of swaps. */
final class BundledTables {
  private BundledTables() {}

  /** Returns the toolkit's one copy of a table. */
  static SubstitutionTable get(Context context, String name) {
    Morphology morphology = Morphology.of(context);
    return context.shared(
        SubstitutionTable.class,
        "style/" + name,
        () ->
            new SubstitutionTable(
                BundledResource.lines(BundledTables.class, name + ".swaps"), morphology));
  }
}
