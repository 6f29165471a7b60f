package dev.ductus.evaluation.transfer;

import com.google.common.collect.Lists;
import dev.ductus.Operators;
import dev.ductus.evaluation.transfer.StyleCorpora.Rated;
import dev.ductus.learning.SparseRegression;
import dev.ductus.learning.SparseVector;
import dev.ductus.models.Model;
import dev.ductus.models.Network;
import dev.ductus.models.Precision;
import dev.ductus.models.TextClassifier;
import dev.ductus.models.graph.LinearProbe;
import dev.ductus.models.graph.Pooling;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.models.tensor.Weight;
import dev.ductus.models.tokens.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Logistic regression on the mean state of one of roberta-base's layers. */
public final class LayerProbe {
  /** The model whose states are read. */
  static final String BASE = "FacebookAI/roberta-base";

  private static final int WINDOW = 256;

  private LayerProbe() {}

  /**
   * Returns an adapter for a {@link TextClassifier} in int8, whose labels are the ratings 0 and 1.
   *
   * @param penalty scikit-learn's 1/C
   */
  public static Adapter fit(Operators kit, int layer, List<Rated> examples, double penalty) {
    Model model = Model.load(kit, BASE);
    int width = model.architecture().width();
    List<SparseVector> rows = states(model, layer, examples, kit);
    // Centred, since the states share a large offset that would slow the solver.
    float[] means = new float[width];
    for (int k = 0; k < width; k++) {
      for (SparseVector row : rows) {
        means[k] += row.values()[k] / rows.size();
      }
      for (SparseVector row : rows) {
        row.values()[k] -= means[k];
      }
    }
    float[] fitted =
        SparseRegression.logistic(penalty)
            .fit(rows, Lists.transform(examples, Rated::value), width);
    float[] weights = new float[2 * width];
    float[] biases = {0, fitted[width]};
    for (int k = 0; k < width; k++) {
      weights[width + k] = fitted[k];
      biases[1] -= fitted[k] * means[k];
    }
    Map<String, Weight> head =
        Map.of("head.weight", Weight.of(weights, 2, width), "head.bias", Weight.of(biases, 2));
    return new LinearProbe(List.of("0", "1"), layer, WINDOW)
        .storedIn(Adapter.of(model.name(), model.sha256(), head));
  }

  private static List<SparseVector> states(
      Model model, int layer, List<Rated> examples, Operators kit) {
    Tokenizer tokenizer = model.tokenizer();
    int[] places = IntStream.range(0, model.architecture().width()).toArray();
    List<SparseVector> rows = new ArrayList<>();
    try (Network network =
        model.network(
            ops -> ops.pool(model.architecture().state(ops, layer), Pooling.MEAN),
            Adapter.NONE,
            Precision.INT8)) {
      for (List<Rated> group : Lists.partition(examples, 512)) {
        network
            .run(
                group.stream()
                    .map(r -> tokenizer.single(tokenizer.encode(r.text()).head(WINDOW)))
                    .toList())
            .forEach(state -> rows.add(new SparseVector(places, state)));
        kit.settings().progress().update("Reading sentences", rows.size(), examples.size());
      }
    }
    return rows;
  }
}
