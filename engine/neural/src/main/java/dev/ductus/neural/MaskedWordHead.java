package dev.ductus.neural;

import dev.ductus.BadInputException;
import dev.ductus.models.MaskedWords;
import dev.ductus.models.Network;
import dev.ductus.models.Precision;
import dev.ductus.models.graph.Blueprint;
import dev.ductus.models.graph.EncoderArchitecture;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import java.util.Arrays;
import java.util.List;

/** Runs a model's masked-word head. It is the largest layer, and runs at picked positions only. */
record MaskedWordHead(Tokenizer tokenizer, Network network) implements MaskedWords {
  static MaskedWords of(OnnxModel model, Precision precision) {
    EncoderArchitecture base = model.architecture(EncoderArchitecture.class, "fill masks");
    if (model.tokenizer().mask().isEmpty()) {
      throw new BadInputException(model.name() + ": has no mask");
    }
    Blueprint head = ops -> base.predictWords(ops, ops.pick(base.last(ops)));
    return new MaskedWordHead(model.tokenizer(), model.network(head, Adapter.NONE, precision));
  }

  @Override
  public List<float[][]> predict(List<Sequence> sequences) {
    return network.rows(sequences).stream()
        .map(rows -> Arrays.stream(rows).map(OutputVectors::logSoftmax).toArray(float[][]::new))
        .toList();
  }
}
