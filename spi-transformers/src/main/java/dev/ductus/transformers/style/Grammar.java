package dev.ductus.transformers.style;

import dev.ductus.language.tone.Detokenizer;
import dev.ductus.neural.Model;
import dev.ductus.neural.Precision;
import dev.ductus.neural.TextClassifier;
import dev.ductus.neural.tensor.Adapter;
import dev.ductus.spi.Context;
import java.util.List;

/** The shipped classifier of well-formed sentences. It needs the optional neural module. */
final class Grammar {
  private Grammar() {}

  /** Returns the probability that each sentence is well formed. Case and spacing do not count. */
  static double[] soundness(Context context, List<String> sentences) {
    Adapter head = Shipped.adapter("grammar", context);
    Model base = Model.load(context, head.base());
    return context
        .shared(
            TextClassifier.class,
            head.sha256(),
            () -> new TextClassifier(base, head, Precision.INT8))
        .classify(sentences.stream().map(Detokenizer::uniform).toList())
        .stream()
        .mapToDouble(shares -> shares[1])
        .toArray();
  }
}
