package dev.ductus.formats;

import dev.ductus.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One task of STEL (Wegmann and Nguyen 2021): two sentences, each written in the same two styles.
 *
 * @param dimension what the styles differ in, such as {@code contraction}
 * @param anchor the first sentence in the first style
 * @param paraphrase the first sentence in the second style
 * @param likeAnchor the second sentence in the first style
 * @param likeParaphrase the second sentence in the second style
 */
public record StelTask(
    String dimension, String anchor, String paraphrase, String likeAnchor, String likeParaphrase) {
  private static final List<String> COLUMNS =
      List.of("Anchor 1", "Anchor 2", "Alternative 1.1", "Alternative 1.2", "Correct Alternative");

  /** Returns whether this is a TSV file with STEL's header. */
  public static boolean matches(Path file) {
    return file.toString().endsWith(".tsv")
        && TextFile.read(file).text().lines().limit(1).anyMatch(l -> l.contains(COLUMNS.get(0)));
  }

  /**
   * Reads one of STEL's quoted TSV files. Without a column {@code style type}, the file's name is
   * the dimension.
   *
   * @throws BadInputException naming the file and the row, if one is malformed
   */
  public static List<StelTask> read(Path file) {
    String name = String.valueOf(file.getFileName()).replaceFirst("\\.tsv$", "");
    List<StelTask> tasks = new ArrayList<>();
    for (Map<String, String> row : HeadedTable.rows(file, TextFile.read(file).text(), '\t')) {
      String place = file + ", row " + (tasks.size() + 1);
      List<String> cells = COLUMNS.stream().map(column -> row.getOrDefault(column, "")).toList();
      if (cells.contains("")) {
        throw new BadInputException(place + ": has no '" + COLUMNS.get(cells.indexOf("")) + "'");
      }
      boolean inOrder = cells.get(4).equals("1");
      if (!inOrder && !cells.get(4).equals("2")) {
        throw new BadInputException(place + ": 'Correct Alternative' must be 1 or 2");
      }
      tasks.add(
          new StelTask(
              row.getOrDefault("style type", name),
              cells.get(0),
              cells.get(1),
              cells.get(inOrder ? 2 : 3),
              cells.get(inOrder ? 3 : 2)));
    }
    return List.copyOf(tasks);
  }
}
