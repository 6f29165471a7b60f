package dev.ductus.training.transfer;

import dev.ductus.Settings;
import dev.ductus.models.Generator;
import dev.ductus.models.Model;
import dev.ductus.models.Network;
import dev.ductus.models.Precision;
import dev.ductus.models.graph.Pooling;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.transformers.learnt.StyleSide;
import java.util.List;

/** The model as it stands between two rounds, in the runtime that is quick to encode and write. */
final class ModelSnapshot implements AutoCloseable {
  private final Model model;
  private final Network encoder;
  private final Generator generator;

  ModelSnapshot(Adapter adapter, Settings settings) {
    // Its own copy of the model, whose closing frees all that this round built on it.
    this.model = Model.open(adapter.base(), settings);
    this.encoder =
        model.network(
            ops -> ops.pool(model.architecture().last(ops), Pooling.MEAN), adapter, Precision.INT8);
    this.generator = model.generator(adapter, Precision.INT8);
  }

  /** Returns the paper's e(s), the pooled encoder outputs, with one tag for both styles. */
  float[][] encode(List<String> sentences) {
    Tokenizer tokenizer = model.tokenizer();
    return CorpusCentring.centre(
        encoder
            .run(
                sentences.stream()
                    .map(
                        sentence ->
                            tokenizer.single(tokenizer.encode(StyleSide.INTO.prompt(sentence))))
                    .toList())
            .toArray(float[][]::new));
  }

  List<List<Generator.Output>> write(List<String> sentences, StyleSide target, int beams) {
    return generator.generate(sentences.stream().map(target::prompt).toList(), beams);
  }

  @Override
  public void close() {
    model.close();
  }
}
