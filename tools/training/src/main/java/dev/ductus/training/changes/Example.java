package dev.ductus.training.changes;

import dev.ductus.detectors.changes.model.Topic;
import dev.ductus.detectors.changes.model.Unit;
import java.util.List;

/**
 * A document to learn from.
 *
 * @param lot a number below 100 that copies of the document share, by which the data is split
 */
record Example(List<String> units, List<Boolean> changes, Unit unit, Topic topic, int lot) {
  /** Returns the examples of this unit or, if there is none, all as the next best thing. */
  static List<Example> preferring(Unit unit, List<Example> examples) {
    List<Example> own = examples.stream().filter(example -> example.unit() == unit).toList();
    return own.isEmpty() ? examples : own;
  }

  @Override
  public String toString() {
    return "Example[" + units.size() + " units]";
  }
}
