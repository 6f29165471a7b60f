package dev.ductus.transformers.style;

import dev.ductus.neural.Generator;
import dev.ductus.neural.Model;
import dev.ductus.neural.Precision;
import dev.ductus.neural.tensor.Adapter;
import dev.ductus.spi.Context;
import dev.ductus.transformers.style.Draft.Origin;
import java.util.List;

/** A shipped T5 adapter that drafts. It needs the optional neural module. */
final class Writer {
  private static final int BEAMS = 4;
  private static final double DOUBT_PER_NAT = 0.015;

  private final Model base;
  private final Generator generator;

  private Writer(Model base, Generator generator) {
    this.base = base;
    this.generator = generator;
  }

  static Writer shipped(String name, Context context) {
    Adapter adapter = Shipped.adapter(name, context);
    Model base = Model.load(context, adapter.base());
    return new Writer(
        base,
        context.shared(
            Generator.class, adapter.sha256(), () -> new Generator(base, adapter, Precision.INT8)));
  }

  /** Returns each prompt's beams, likeliest first. One that is too long for the model has none. */
  List<List<Draft>> write(List<String> prompts) {
    var beams = generator.generate(prompts.stream().filter(this::fits).toList(), BEAMS).iterator();
    return prompts.stream()
        .map(prompt -> fits(prompt) ? drafts(beams.next()) : List.<Draft>of())
        .toList();
  }

  private boolean fits(String prompt) {
    return base.tokenizer().encode(prompt).size() < base.maxLength();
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
