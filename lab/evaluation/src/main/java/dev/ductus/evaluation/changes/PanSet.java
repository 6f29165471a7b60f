package dev.ductus.evaluation.changes;

import com.google.common.base.Ascii;
import dev.ductus.BadInputException;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.TopicPrior;
import dev.ductus.formats.StyleChangeProblem;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * A folder of PAN's style-change problems.
 *
 * @param folder where the problems are
 * @param topic what the nearest folder called easy, medium or hard says of the topic
 */
public record PanSet(Path folder, TopicPrior topic) {
  /**
   * Returns the folders at or below {@code root} that hold problems.
   *
   * @throws BadInputException if there is none
   */
  public static List<PanSet> under(Path root) {
    return StyleChangeProblem.foldersOrFail(root).stream()
        .map(
            f ->
                new PanSet(f, TopicPrior.valueOf(Ascii.toUpperCase(StyleChangeProblem.topicOf(f)))))
        .toList();
  }

  /** Tells from its lines whether a set has a paragraph or a sentence on each. */
  public static Granularity unitOf(List<List<String>> documents) {
    return Granularity.valueOf(Ascii.toUpperCase(StyleChangeProblem.unitOf(documents)));
  }

  /** Returns whether the folder's name marks it as not for training. */
  public boolean isHeldOut() {
    return name().startsWith("valid") || name().startsWith("test");
  }

  private String name() {
    return String.valueOf(folder.getFileName()).toLowerCase(Locale.ROOT);
  }

  /** Reads the problems with their truth. */
  public List<LabelledDocument> read() {
    return StyleChangeProblem.files(folder).stream()
        .map(StyleChangeProblem::read)
        .map(problem -> new LabelledDocument(problem.units(), problem.truth().changes()))
        .toList();
  }
}
