package dev.ductus.evaluation.transfer;

import dev.ductus.Operators;
import dev.ductus.models.Model;
import dev.ductus.models.Precision;
import dev.ductus.models.TextClassifier;
import dev.ductus.models.tensor.Adapter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Logistic regression on the mean state of RoBERTa's ninth layer, fitted to CoLA. */
final class FluencyJudge {
  private static final int LAYER = 9;

  /** With this penalty it accepts as many of the published Yelp outputs as the reference judge. */
  private static final double PENALTY = 100;

  private final TextClassifier classifier;

  /** Reads the judge from {@code file}, or spends some minutes to fit it and saves it there. */
  FluencyJudge(Operators kit, StyleCorpora corpora, Path file) {
    if (!Files.exists(file)) {
      LayerProbe.fit(kit, LAYER, corpora.acceptability(), PENALTY).write(file);
    }
    this.classifier =
        Model.load(kit, LayerProbe.BASE).classifier(Adapter.read(file), Precision.INT8);
  }

  List<Boolean> accepts(List<String> sentences) {
    return classifier.classify(sentences).stream().map(shares -> shares[1] > 0.5).toList();
  }
}
