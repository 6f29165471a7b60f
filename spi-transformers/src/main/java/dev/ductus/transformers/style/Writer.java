package dev.ductus.transformers.style;

import dev.ductus.neural.Generator;
import dev.ductus.neural.Model;
import dev.ductus.neural.Precision;
import dev.ductus.neural.tensor.Adapter;
import dev.ductus.spi.Context;
import dev.ductus.transformers.style.Draft.Origin;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** A T5 adapter that drafts. It needs the optional neural module. */
final class Writer {
  private static final int BEAMS = 4;
  private static final double DOUBT_PER_NAT = 0.015;

  private final Model base;
  private final Generator generator;

  private Writer(String name, Supplier<Adapter> reader, Context context) {
    Adapter adapter = context.shared(Adapter.class, name, reader);
    Model model = Model.load(context, adapter.base());
    context.recordModel(name, adapter.sha256());
    this.base = model;
    this.generator =
        context.shared(Generator.class, name, () -> new Generator(model, adapter, Precision.INT8));
  }

  static Writer shipped(String name, Context context) {
    String resource = "rewriting/" + name + ".safetensors";
    return new Writer(
        resource, () -> Adapter.read(Writer.class, "/dev/ductus/weights/" + resource), context);
  }

  static Writer read(Path folder, Context context) {
    return new Writer(folder.toString(), () -> Adapter.read(folder.resolve(Adapter.FILE)), context);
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
