package dev.ductus.training.changes;

import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.TopicPrior;
import java.util.List;

/**
 * A document to learn from.
 *
 * @param lot a number below 100 that copies of the document share, by which the data is split
 */
record TrainingDocument(
    List<String> units, List<Boolean> changes, Granularity unit, TopicPrior topic, int lot) {
  /** Returns the examples of this unit or, if there is none, all as the next best thing. */
  static List<TrainingDocument> preferring(Granularity unit, List<TrainingDocument> examples) {
    List<TrainingDocument> own =
        examples.stream().filter(example -> example.unit() == unit).toList();
    return own.isEmpty() ? examples : own;
  }

  @Override
  public String toString() {
    return "TrainingDocument[" + units.size() + " units]";
  }
}
