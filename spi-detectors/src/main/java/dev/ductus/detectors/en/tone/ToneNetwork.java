package dev.ductus.detectors.en.tone;

import dev.ductus.models.Model;
import dev.ductus.models.Network;
import dev.ductus.models.Precision;
import dev.ductus.models.WeightsFile;
import dev.ductus.models.graph.LinearProbe;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tokens.Sequence;
import dev.ductus.models.tokens.Tokenizer;
import dev.ductus.spi.Context;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** A detector's trained model. That of toxicity has its score first, and then each category's. */
record ToneNetwork(Tokenizer tokenizer, LinearProbe probe, Network network) {
  static ToneNetwork of(String detector, Context context) {
    String file = detector + "/" + detector + ".safetensors";
    Adapter adapter =
        WeightsFile.shipped(file, "weights/" + file, ToneNetwork.class).adapter(context);
    Model base = Model.load(context, adapter.base());
    return context.shared(
        ToneNetwork.class,
        file,
        () -> {
          LinearProbe probe = LinearProbe.in(adapter);
          Network network = base.network(probe.on(base.architecture()), adapter, Precision.INT8);
          return new ToneNetwork(base.tokenizer(), probe, network);
        });
  }

  /**
   * Returns each sentence's log odds. A long one has the highest of its windows, not their mean.
   */
  List<double[]> score(List<String> sentences) {
    List<List<Sequence>> windows =
        sentences.stream()
            .map(s -> tokenizer.windows(tokenizer.encode(s), probe.window()))
            .toList();
    Iterator<float[]> logits =
        network.run(windows.stream().flatMap(List::stream).toList()).iterator();
    List<double[]> all = new ArrayList<>();
    for (List<Sequence> own : windows) {
      double[] scores = new double[probe.labels().size()];
      Arrays.fill(scores, Double.NEGATIVE_INFINITY);
      for (int window = 0; window < own.size(); window++) {
        float[] row = logits.next();
        for (int i = 0; i < scores.length; i++) {
          scores[i] = Math.max(scores[i], row[i]);
        }
      }
      all.add(scores);
    }
    return all;
  }
}
