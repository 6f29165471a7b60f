package dev.ductus.transformers.en.tone;

import com.google.common.primitives.Doubles;
import dev.ductus.language.en.tone.Detokenizer;
import dev.ductus.models.Generator;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.tone.Draft.Origin;
import java.util.Arrays;
import java.util.List;

/** Takes the beams of the T5 adapter of polarity, which reads and writes lower case. */
record BeamDrafter(String style, Context context) implements ModelDrafter {
  private static final int BEAMS = 4;
  private static final double DOUBT_PER_NAT = 0.035;

  @Override
  public List<List<Draft>> draft(List<SourceSentence> passages) {
    return generator().generate(passages.stream().map(this::prompt).toList(), BEAMS).stream()
        .map(beams -> beams.stream().map(b -> new Draft(b.text(), Origin.ADAPTER, 0)).toList())
        .toList();
  }

  @Override
  public double[] doubts(SourceSentence passage, List<String> drafts) {
    List<String> targets = drafts.stream().map(Detokenizer::lower).toList();
    double[] logs = generator().score(List.of(prompt(passage)), List.of(targets)).get(0);
    double best = Doubles.max(logs);
    return Arrays.stream(logs).map(log -> DOUBT_PER_NAT * (best - log)).toArray();
  }

  private String prompt(SourceSentence passage) {
    return style + ": " + Detokenizer.lower(passage.plain());
  }

  private Generator generator() {
    Adapter adapter = BundledAdapters.adapter("polarity", context);
    return Model.load(context, adapter.base()).generator(adapter, Precision.INT8);
  }
}
