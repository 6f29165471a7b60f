package dev.ductus.formats;

import dev.ductus.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** JGAAP's table of author, path and title, also as spreadsheets save it, or with a header. */
final class CorpusTable {
  private static final Set<String> PATH_HEADINGS =
      Set.of("path", "file", "filename", "file name", "filepath", "file path");

  /** A row. An empty author marks a questioned text. */
  record Row(String author, String typed, Path file) {}

  private record Cells(long line, List<String> values) {
    String get(int column) {
      return column < values.size() ? values.get(column) : "";
    }

    int indexOf(Set<String> headings) {
      return IntStream.range(0, values.size())
          .filter(i -> headings.contains(values.get(i).toLowerCase(Locale.ROOT)))
          .findFirst()
          .orElse(-1);
    }
  }

  private final Path table;

  CorpusTable(Path table) {
    this.table = table;
  }

  static boolean matches(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(csv|tsv)");
  }

  List<Row> rows(Consumer<String> warnings) {
    String text = TextFile.read(table).text().replaceFirst("^\"?sep=.\"?(?=\\R)", "");
    List<Cells> all =
        Stream.of(',', ';', '\t', '|')
            .map(delimiter -> parse(text, delimiter))
            .max(Comparator.comparingLong(rows -> rows.stream().filter(this::namesAFile).count()))
            .orElseThrow();
    if (all.isEmpty()) {
      throw new BadInputException(table + ": is empty, or has a quote that is not closed");
    }
    int authorColumn =
        all.stream().allMatch(row -> row.get(0).isEmpty())
                && all.stream().anyMatch(row -> resolve(row.get(2)).isPresent())
            ? 1
            : 0;
    int pathColumn = authorColumn + 1;
    List<Row> rows = new ArrayList<>();
    List<String> titles = new ArrayList<>();
    boolean headed = false;
    for (Cells cells : all) {
      String place = table + ", line " + cells.line();
      String typed = cells.get(pathColumn);
      Optional<Path> file = resolve(typed);
      if (file.isPresent()) {
        rows.add(new Row(cells.get(authorColumn), typed, file.get()));
        titles.add(cells.get(pathColumn + 1));
      } else if (cells.indexOf(Set.of("author")) >= 0 && cells.indexOf(PATH_HEADINGS) >= 0) {
        authorColumn = cells.indexOf(Set.of("author"));
        pathColumn = cells.indexOf(PATH_HEADINGS);
        headed = true;
      } else if (cells.values().stream().filter(cell -> !cell.isEmpty()).count() == 1
          && typed.isEmpty()
          && !namesAFile(cells)) {
        warnings.accept(place + ": names no file; passed over");
      } else {
        throw new BadInputException(
            "%s: column %d names no file that exists%s; a row is author, path and an optional title"
                .formatted(place, pathColumn + 1, looksLikeAPath(typed) ? " (" + typed + ")" : ""));
      }
    }
    if (!headed && repeats(titles.stream()) && !repeats(rows.stream().map(Row::author))) {
      warnings.accept(
          table
              + ": has no header, so the column before the paths is taken as the author, though"
              + " only the one after them repeats. If that is wrong, add a header with 'author' and"
              + " 'path'");
    }
    return rows;
  }

  private static boolean repeats(Stream<String> cells) {
    List<String> filled = cells.filter(cell -> !cell.isEmpty()).toList();
    return Set.copyOf(filled).size() < filled.size();
  }

  /** A cell in the wrong column may be someone's text, which no message may quote. */
  private static boolean looksLikeAPath(String cell) {
    return cell.length() < 260 && cell.matches(".*\\.\\w{2,5}");
  }

  private boolean namesAFile(Cells cells) {
    return cells.values().stream().anyMatch(cell -> resolve(cell).isPresent());
  }

  /** Returns the rows that are not blank, or none if the delimiter cannot be the right one. */
  private static List<Cells> parse(String text, char delimiter) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(delimiter)
            .setIgnoreSurroundingSpaces(true)
            .setIgnoreEmptyLines(false)
            .get();
    List<Cells> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord row : parser) {
        List<String> values =
            row.stream().map(cell -> cell.replace('\u00A0', ' ').strip()).toList();
        if (values.stream().anyMatch(cell -> !cell.isEmpty())) {
          rows.add(new Cells(parser.getCurrentLineNumber(), values));
        }
      }
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
    return rows;
  }

  /** Looks beside the table, then in the working folder, as JGAAP does. */
  private Optional<Path> resolve(String typed) {
    try {
      return Stream.of(typed, typed.replace('\\', '/'))
          .filter(path -> !path.isEmpty())
          .flatMap(path -> Stream.of(table.resolveSibling(path), Path.of(path)))
          .filter(Files::isRegularFile)
          .findFirst();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
