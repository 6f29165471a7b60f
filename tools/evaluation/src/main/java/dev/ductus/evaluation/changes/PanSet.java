package dev.ductus.evaluation.changes;

import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.detectors.changes.model.Topic;
import dev.ductus.detectors.changes.model.Unit;
import dev.ductus.formats.StyleChangeProblem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A folder of PAN's style-change problems.
 *
 * @param folder where the problems are
 * @param topic what the nearest folder called easy, medium or hard says of the topic
 */
public record PanSet(Path folder, Topic topic) {
  private static final Pattern SENTENCE_BREAK =
      Pattern.compile("\\p{Ll}{2}[.?!] +\\p{Lu}(?:\\p{Ll}| )");

  /** PAN's paragraphs hold several sentences two times in three, and its sentences hardly ever. */
  private static final double MOST_RUN_ON_SENTENCES = 0.1;

  /**
   * Returns the folders at or below {@code root} that hold problems.
   *
   * @throws BadInputException if there is none
   */
  public static List<PanSet> under(Path root) {
    if (!Files.isDirectory(root)) {
      throw new BadInputException(root + ": is not a folder");
    }
    List<PanSet> sets =
        StyleChangeProblem.folders(root).stream().map(f -> new PanSet(f, topicOf(f))).toList();
    if (sets.isEmpty()) {
      throw new BadInputException(root + ": holds no problem-X.txt");
    }
    return sets;
  }

  /** A level is the folder's own name or, as in {@code easy/train}, its parent's. */
  private static Topic topicOf(Path folder) {
    Path full = folder.toAbsolutePath().normalize();
    for (int i = full.getNameCount() - 1; i >= Math.max(0, full.getNameCount() - 2); i--) {
      Topic topic =
          switch (full.getName(i).toString().toLowerCase(Locale.ROOT)) {
            case "easy" -> Topic.VARIED;
            case "medium" -> Topic.SIMILAR;
            case "hard" -> Topic.SAME;
            default -> Topic.UNKNOWN;
          };
      if (topic != Topic.UNKNOWN) {
        return topic;
      }
    }
    return Topic.UNKNOWN;
  }

  /** Tells from its lines whether a set has a paragraph or a sentence on each. */
  public static Unit unitOf(List<List<String>> documents) {
    List<String> lines = documents.stream().flatMap(List::stream).toList();
    long runOn = lines.stream().filter(line -> SENTENCE_BREAK.matcher(line).find()).count();
    return runOn > MOST_RUN_ON_SENTENCES * lines.size() ? Unit.PARAGRAPH : Unit.SENTENCE;
  }

  /** Returns a problem's units as the detector's option {@code lines} takes them. */
  public static Document document(List<String> units) {
    return Document.of(String.join("\n", units) + "\n");
  }

  /** Returns whether the folder's name marks it as not for training. */
  public boolean isHeldOut() {
    return name().startsWith("valid") || name().startsWith("test");
  }

  private String name() {
    return String.valueOf(folder.getFileName()).toLowerCase(Locale.ROOT);
  }

  /** Reads the problems with their truth. */
  public List<Labelled> read() {
    return StyleChangeProblem.files(folder).stream()
        .map(StyleChangeProblem::read)
        .map(problem -> new Labelled(problem.units(), problem.truth().changes()))
        .toList();
  }
}
