package dev.ductus.transformers.en.tone;

import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.models.Generator.Output;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.tone.Draft.Origin;
import java.util.List;

/** Takes the beams of the T5 adapter of polarity, which reads and writes lower case. */
record BeamDrafter(String style, Context context) implements ModelDrafter {
  private static final int BEAMS = 4;
  private static final double DOUBT_PER_NAT = 0.015;

  @Override
  public List<List<Draft>> draft(List<SourceSentence> passages) {
    Adapter adapter = BundledAdapters.adapter("polarity", context);
    List<String> prompts =
        passages.stream()
            .map(passage -> style + ": " + Detokenizer.lower(passage.plain()))
            .toList();
    return Model.load(context, adapter.base())
        .generator(adapter, Precision.INT8)
        .generate(prompts, BEAMS)
        .stream()
        .map(beams -> beams.stream().map(beam -> draft(beam, beams.get(0))).toList())
        .toList();
  }

  private static Draft draft(Output beam, Output best) {
    double behind = best.logProbability() - beam.logProbability();
    return new Draft(beam.text(), Origin.ADAPTER, DOUBT_PER_NAT * behind);
  }
}
