package dev.ductus.models;

import dev.ductus.Operators;
import dev.ductus.models.tensor.Adapter;
import java.util.List;

/** Gives the probability of each label for a text or a pair. */
public interface TextClassifier {
  /** Returns the classifier of a published model, or of a folder from {@code train classifier}. */
  static TextClassifier load(Operators kit, String model, Precision precision) {
    Adapter adapter = WeightsFile.adapterIn(kit, model);
    return Model.load(kit, adapter.baseOr(model)).classifier(adapter, precision);
  }

  /** Returns the labels, in the order of the probabilities. */
  List<String> labels();

  /**
   * Returns each text's probabilities, averaged over its windows if it is long. They sum to one,
   * unless the model has one label or says that its labels are independent.
   */
  List<float[]> classify(List<String> texts);

  /** Returns the same for each text of {@code firsts} read beside that of {@code seconds}. */
  List<float[]> classifyPairs(List<String> firsts, List<String> seconds);
}
