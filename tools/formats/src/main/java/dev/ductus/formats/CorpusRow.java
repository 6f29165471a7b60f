package dev.ductus.formats;

import dev.ductus.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One text of a table: a row of CSV or TSV, or an object of JSON or JSON Lines.
 *
 * @param place the file and the line or item, for messages
 * @param fields the columns that the table has; an empty cell is an empty string
 * @param file the file that holds the text, if the row itself does not
 */
record CorpusRow(String place, Map<Column, String> fields, Optional<Path> file) {
  /** Returns whether a file is named as a table, and is no profile. */
  static boolean isTable(Path file) {
    String extension = extension(file);
    return List.of("csv", "tsv", "jsonl", "ndjson").contains(extension)
        || (extension.equals("json") && !Inputs.isProfile(file));
  }

  /**
   * Reads a table, which may be gzipped.
   *
   * @throws BadInputException naming the line, if one is malformed
   */
  static List<CorpusRow> read(Path table, Consumer<String> warnings) {
    String content = TextFile.unpacked(table);
    return extension(table).endsWith("sv")
        ? new CorpusTable(table, warnings).rows(content)
        : JsonTable.rows(table, content);
  }

  /**
   * Returns the rows of one writer's table, less any that lack the author whom the others name.
   *
   * @throws BadInputException if it names several authors
   */
  static List<CorpusRow> ofOneAuthor(Path table, List<CorpusRow> rows, Consumer<String> warnings) {
    long authors =
        rows.stream()
            .map(row -> row.get(Column.AUTHOR).strip().toLowerCase(Locale.ROOT))
            .filter(author -> !author.isEmpty())
            .distinct()
            .count();
    if (authors > 1) {
      throw new BadInputException(
          "%s: holds texts by %d authors where one writer's are wanted; keep only that writer's rows"
              .formatted(table, authors));
    }
    return rows.stream().filter(row -> authors == 0 || row.hasAuthor(warnings)).toList();
  }

  /** Returns whether the row names an author, and warns if it does not. */
  boolean hasAuthor(Consumer<String> warnings) {
    if (get(Column.AUTHOR).isBlank()) {
      warnings.accept(place + ": names no author; passed over");
      return false;
    }
    return true;
  }

  static String extension(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return name.replaceFirst("\\.gz$", "").replaceFirst(".*\\.|.*", "");
  }

  String get(Column column) {
    return fields.getOrDefault(column, "");
  }

  /** Returns a field that the table must have. */
  String require(Column column) {
    if (!fields.containsKey(column)) {
      throw new BadInputException(
          place + ": has no '" + column.name().toLowerCase(Locale.ROOT) + "'");
    }
    return get(column);
  }

  /** Returns the text, or nothing but a warning if it is blank. */
  Optional<String> text(Consumer<String> warnings) {
    if (require(Column.TEXT).isBlank()) {
      warnings.accept(place + ": has an empty text; passed over");
      return Optional.empty();
    }
    return Optional.of(get(Column.TEXT));
  }

  @Override
  public String toString() {
    return place;
  }
}
