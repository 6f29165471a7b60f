package dev.ductus.evaluation.changes;

import java.util.List;

/**
 * A document whose changes of writer are known.
 *
 * @param units its paragraphs or sentences
 * @param changes for each boundary between two units, whether their writers differ
 * @param joints the units, in order, before which two texts were joined, if that is known
 */
public record LabelledDocument(List<String> units, List<Boolean> changes, List<Integer> joints) {
  /** Copies the lists, and refuses a label too many or too few. */
  public LabelledDocument {
    units = List.copyOf(units);
    changes = List.copyOf(changes);
    joints = List.copyOf(joints);
    if (changes.size() != units.size() - 1) {
      throw new IllegalArgumentException(changes.size() + " labels, " + units.size() + " units");
    }
  }

  /** Creates a document of which only the changes are known. */
  public LabelledDocument(List<String> units, List<Boolean> changes) {
    this(units, changes, List.of());
  }

  @Override
  public String toString() {
    return "LabelledDocument[" + units.size() + " units]";
  }
}
