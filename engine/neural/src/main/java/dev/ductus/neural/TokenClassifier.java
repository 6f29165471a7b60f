package dev.ductus.neural;

import dev.ductus.Operators;
import dev.ductus.models.Model;

/** Gives way to {@code Model.load(kit, name).tokenClassifier(precision)}. */
public interface TokenClassifier extends dev.ductus.models.TokenClassifier {
  /** Returns the toolkit's one classifier for a model. */
  static TokenClassifier load(Operators kit, String model, Precision precision) {
    return Model.load(kit, model)
            .tokenClassifier(dev.ductus.models.Precision.valueOf(precision.name()))
        ::tag;
  }
}
