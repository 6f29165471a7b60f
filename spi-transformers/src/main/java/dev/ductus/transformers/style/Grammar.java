package dev.ductus.transformers.style;

import dev.ductus.language.tone.Detokenizer;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.spi.Context;
import java.util.List;

/** The shipped classifier of well-formed sentences. */
final class Grammar {
  private Grammar() {}

  /** Returns the probability that each sentence is well formed. Case and spacing do not count. */
  static double[] soundness(Context context, List<String> sentences) {
    Adapter head = Shipped.adapter("grammar", context);
    return Model.load(context, head.base())
        .classifier(head, Precision.INT8)
        .classify(sentences.stream().map(Detokenizer::uniform).toList())
        .stream()
        .mapToDouble(shares -> shares[1])
        .toArray();
  }
}
