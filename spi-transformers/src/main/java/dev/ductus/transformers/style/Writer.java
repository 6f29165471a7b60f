package dev.ductus.transformers.style;

import dev.ductus.models.Generator;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.spi.Context;
import dev.ductus.transformers.style.Draft.Origin;
import java.util.List;

/** A shipped T5 adapter that drafts. */
final class Writer {
  private static final int BEAMS = 4;
  private static final double DOUBT_PER_NAT = 0.015;

  private Writer() {}

  /** Returns each prompt's beams, likeliest first. One that is too long for the model has none. */
  static List<List<Draft>> write(Context context, String name, List<String> prompts) {
    Adapter adapter = Shipped.adapter(name, context);
    Generator generator = Model.load(context, adapter.base()).generator(adapter, Precision.INT8);
    return generator.generate(prompts, BEAMS).stream().map(Writer::drafts).toList();
  }

  private static List<Draft> drafts(List<Generator.Output> beams) {
    return beams.stream()
        .map(
            beam ->
                new Draft(
                    beam.text(),
                    Origin.ADAPTER,
                    DOUBT_PER_NAT * (beams.get(0).logProbability() - beam.logProbability())))
        .toList();
  }
}
