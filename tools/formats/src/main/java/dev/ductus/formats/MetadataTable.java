package dev.ductus.formats;

import dev.ductus.BadInputException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A CSV or TSV of facts about texts, under a header. The column {@code file}, or else the first,
 * names each text by its title or by the end of its path.
 */
public final class MetadataTable {
  private final Path table;
  private final List<String> headings;
  private final int key;
  private final Map<String, DelimitedRow> rows = new HashMap<>();

  /**
   * Reads a table.
   *
   * @throws BadInputException if it has under two columns, or describes a text in two ways
   */
  public MetadataTable(Path table) {
    this.table = table;
    List<DelimitedRow> all =
        DelimitedRow.read(table, TextFile.unpacked(table), row -> false).stream()
            .dropWhile(title -> title.filled() < 2)
            .toList();
    if (all.size() < 2) {
      throw new BadInputException(
          table + ": needs a header and rows, with a column of files and one of facts about them");
    }
    headings = all.get(0).cells();
    key =
        Column.among(headings)
            .getOrDefault(Column.PATH, (int) headings.stream().takeWhile(String::isEmpty).count());
    for (DelimitedRow row : all.subList(1, all.size())) {
      String name = normal(row.get(key));
      DelimitedRow earlier = name.isEmpty() ? null : rows.put(name, row);
      if (earlier != null && !earlier.cells().equals(row.cells())) {
        throw new BadInputException(
            "%s: lines %d and %d name the same text".formatted(table, earlier.line(), row.line()));
      }
    }
  }

  /** Returns the column of authors, if there is one. */
  public Optional<Integer> authorColumn() {
    return Optional.ofNullable(Column.among(headings).get(Column.AUTHOR));
  }

  /** Returns the column of authors, or else the first that does not name the texts. */
  public int usualColumn() {
    return authorColumn()
        .or(() -> columns().filter(i -> i != key).boxed().findFirst())
        .orElseThrow();
  }

  /**
   * Returns the column with this heading, whatever its case.
   *
   * @throws BadInputException if there is none
   */
  public int column(String heading) {
    return columns()
        .filter(i -> headings.get(i).equalsIgnoreCase(heading))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "%s: has no column '%s', only %s"
                        .formatted(table, heading, String.join(", ", headings))));
  }

  /** Returns a text's cell, or nothing if no row names the text. The longest name counts. */
  public Optional<String> cell(TextCollection.Text text, int column) {
    Stream<String> ends =
        text.file().stream()
            .map(file -> file.toAbsolutePath().normalize())
            .flatMap(
                file ->
                    Stream.concat(
                        Stream.of(file),
                        IntStream.range(0, file.getNameCount())
                            .mapToObj(from -> file.subpath(from, file.getNameCount()))))
            .map(Path::toString);
    return Stream.concat(ends, Stream.of(text.name(), text.title()))
        .map(MetadataTable::normal)
        .filter(rows::containsKey)
        .findFirst()
        .map(rows::get)
        .map(row -> plain(row.get(column)));
  }

  private IntStream columns() {
    return IntStream.range(0, headings.size()).filter(i -> !headings.get(i).isEmpty());
  }

  private static String normal(String path) {
    return plain(path).replace('\\', '/').replaceFirst("^\\./", "");
  }

  private static String plain(String cell) {
    return Normalizer.normalize(cell.replace('\u00A0', ' '), Normalizer.Form.NFC);
  }
}
