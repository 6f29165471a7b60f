package dev.ductus.transformers.en.tone;

import dev.ductus.models.Generator;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.RewriteTask;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.spi.Context;
import dev.ductus.transformers.en.tone.Draft.Origin;
import java.util.List;

/**
 * Takes the beams of the T5 writer of styles. Nothing that it writes is checked yet.
 *
 * @param lead how much less doubt its likeliest beam has than the rules' best draft
 * @param doubtPerNat how much more a less likely beam has
 */
record BeamDrafter(RewriteTask task, double lead, double doubtPerNat) {
  private static final int BEAMS = 6;

  /** Returns each sentence's drafts, the likeliest first. */
  List<List<Draft>> draft(List<SourceSentence> passages, Context context) {
    List<String> prompts = passages.stream().map(passage -> task.prompt(passage.plain())).toList();
    return generator(context).generate(prompts, BEAMS).stream().map(this::drafts).toList();
  }

  private List<Draft> drafts(List<Generator.Output> beams) {
    return beams.stream()
        .map(
            beam -> {
              double nats = beams.get(0).logProbability() - beam.logProbability();
              return new Draft(beam.text(), Origin.ADAPTER, doubtPerNat * nats - lead);
            })
        .toList();
  }

  private static Generator generator(Context context) {
    Adapter adapter = BundledAdapters.adapter("styles", context);
    return Model.load(context, adapter.base()).generator(adapter, Precision.INT8);
  }
}
