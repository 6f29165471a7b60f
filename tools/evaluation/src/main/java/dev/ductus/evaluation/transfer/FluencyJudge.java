package dev.ductus.evaluation.transfer;

import com.google.common.collect.Lists;
import dev.ductus.Operators;
import dev.ductus.evaluation.transfer.StyleCorpora.Rated;
import dev.ductus.language.tone.NgramModel.Features;
import dev.ductus.neural.Model;
import dev.ductus.neural.Network;
import dev.ductus.neural.Precision;
import dev.ductus.neural.graph.Pooling;
import dev.ductus.neural.tensor.Adapter;
import dev.ductus.neural.tensor.Weight;
import dev.ductus.neural.tokenizer.Tokenizer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Logistic regression on the mean state of RoBERTa's ninth layer, fitted to CoLA. */
final class FluencyJudge {
  private static final int LAYER = 9;
  private static final String HEAD = "head";

  private final Model model;
  private final Network network;
  private final float[] weights;

  /** Reads the judge from {@code file}, or spends some minutes to fit it and saves it there. */
  FluencyJudge(Operators kit, StyleCorpora corpora, Path file) {
    this.model = Model.load(kit, "FacebookAI/roberta-base");
    this.network =
        model.network(
            ops -> ops.pool(model.architecture().state(ops, LAYER), Pooling.MEAN),
            Adapter.NONE,
            Precision.INT8);
    if (!Files.exists(file)) {
      float[] fitted = fit(corpora.acceptability(), kit);
      Adapter.of(model.name(), model.sha256(), Map.of(HEAD, Weight.of(fitted, fitted.length)))
          .write(file);
    }
    this.weights = Adapter.read(file).tensor(HEAD).floats();
  }

  private float[] fit(List<Rated> examples, Operators kit) {
    List<Features> rows = new ArrayList<>();
    for (List<Rated> group : Lists.partition(examples, 512)) {
      rows.addAll(features(group.stream().map(Rated::text).toList()));
      kit.settings()
          .progress()
          .update("Fitting the judge of fluency", rows.size(), examples.size());
    }
    // Centred, since the states share a large offset that would slow the solver.
    float[] means = new float[model.architecture().width()];
    for (int k = 0; k < means.length; k++) {
      for (Features row : rows) {
        means[k] += row.values()[k] / rows.size();
      }
      for (Features row : rows) {
        row.values()[k] -= means[k];
      }
    }
    float[] fitted = Regression.LOGISTIC.solve(rows, examples, means.length, 10);
    for (int k = 0; k < means.length; k++) {
      fitted[means.length] -= fitted[k] * means[k];
    }
    return fitted;
  }

  List<Boolean> accepts(List<String> sentences) {
    return features(sentences).stream().map(row -> row.dot(weights) > 0).toList();
  }

  private List<Features> features(List<String> sentences) {
    Tokenizer tokenizer = model.tokenizer();
    int room = model.maxLength() - tokenizer.singleMarkers();
    int[] places = IntStream.range(0, model.architecture().width()).toArray();
    return network
        .run(sentences.stream().map(s -> tokenizer.single(tokenizer.encode(s).head(room))).toList())
        .stream()
        .map(state -> new Features(places, state))
        .toList();
  }
}
