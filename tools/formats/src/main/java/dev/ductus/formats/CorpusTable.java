package dev.ductus.formats;

import static dev.ductus.formats.Column.AUTHOR;
import static dev.ductus.formats.Column.PATH;
import static dev.ductus.formats.Column.TEXT;

import dev.ductus.BadInputException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A CSV or TSV of texts or of their files. A header may name the columns. Without one, they are
 * author and text, or JGAAP's author, path and title.
 */
final class CorpusTable {
  private static final int LONGEST_PATH = 1024;
  private static final int SAMPLE = 50;

  private final Path table;
  private final Consumer<String> warnings;

  CorpusTable(Path table, Consumer<String> warnings) {
    this.table = table;
    this.warnings = warnings;
  }

  List<CorpusRow> rows(String content) {
    List<DelimitedRow> all = DelimitedRow.read(table, content, this::namesAFile);
    if (all.isEmpty()) {
      throw new BadInputException(table + ": is empty");
    }
    List<DelimitedRow> sample = all.subList(0, Math.min(SAMPLE, all.size()));
    int header =
        IntStream.range(0, sample.size()).filter(i -> isHeader(all, i)).findFirst().orElse(-1);
    if (header < 0) {
      return sample.stream().anyMatch(row -> namesAFile(row) || looksLikeAPath(row.get(1)))
          ? jgaap(all)
          : authorsAndTexts(all);
    }
    all.subList(0, header).forEach(row -> passOver(row, "is above the header"));
    DelimitedRow headings = all.get(header);
    Map<Column, Integer> columns = Column.among(headings.cells());
    List<DelimitedRow> below =
        all.stream().skip(header).filter(row -> !row.cells().equals(headings.cells())).toList();
    int path = columns.getOrDefault(PATH, columns.getOrDefault(TEXT, -1));
    // Beside files, a column such as "comment" says something about them, and is not their text.
    if (!columns.containsKey(TEXT)
        || below.stream().limit(SAMPLE).anyMatch(row -> resolve(row.get(path)).isPresent())) {
      return files(below, columns.getOrDefault(AUTHOR, path > 0 ? 0 : 1), path);
    }
    return texts(below, columns, headings.cells().size());
  }

  /** A title may stand above the header, but no text that only says "post" is one. */
  private static boolean isHeader(List<DelimitedRow> rows, int i) {
    Map<Column, Integer> columns = Column.among(rows.get(i).cells());
    return (columns.containsKey(TEXT) || columns.containsKey(PATH))
        && (columns.size() > 1 || rows.stream().limit(i).allMatch(row -> row.filled() == 1));
  }

  private List<CorpusRow> authorsAndTexts(List<DelimitedRow> all) {
    List<DelimitedRow> rows = all.stream().dropWhile(row -> row.filled() == 1).toList();
    int text = length(rows, 0) > length(rows, 1) ? 0 : 1;
    if (rows.stream().anyMatch(row -> row.cells().size() > 2)
        || rows.stream().noneMatch(row -> row.get(text).contains(" "))) {
      throw new BadInputException(
          table
              + ": has no 'text' or 'path' column; add a header that names it and 'author', and"
              + " quote each text that holds the delimiter");
    }
    all.subList(0, all.size() - rows.size()).forEach(row -> passOver(row, "has only one cell"));
    if (!rows.get(0).get(text).contains(" ") && rows.size() > 1) {
      passOver(rows.get(0), "is taken as a header");
      rows = rows.subList(1, rows.size());
    }
    return texts(rows, Map.of(AUTHOR, 1 - text, TEXT, text), 2);
  }

  private static long length(List<DelimitedRow> rows, int column) {
    return rows.stream().mapToLong(row -> row.get(column).length()).sum();
  }

  private List<CorpusRow> texts(List<DelimitedRow> all, Map<Column, Integer> columns, int width) {
    List<CorpusRow> rows = new ArrayList<>();
    for (DelimitedRow row : all) {
      if (row.cells().size() > width) {
        throw new BadInputException(
            place(row)
                + ": has more fields than the header; quote a text that holds the delimiter");
      }
      Map<Column, String> fields = new EnumMap<>(Column.class);
      columns.forEach((column, at) -> fields.put(column, row.get(at).replaceAll("\r\n?", "\n")));
      rows.add(new CorpusRow(place(row), fields, Optional.empty()));
    }
    return rows;
  }

  private List<CorpusRow> jgaap(List<DelimitedRow> all) {
    boolean inset =
        all.stream().allMatch(row -> row.get(0).isEmpty())
            && all.stream().anyMatch(row -> resolve(row.get(2)).isPresent());
    int author = inset ? 1 : 0;
    List<CorpusRow> rows = files(all, author, author + 1);
    if (repeats(all, author + 2) && !repeats(all, author)) {
      warnings.accept(
          table
              + ": has no header, so the column before the paths is taken as the author, though"
              + " only the one after them repeats. If that is wrong, add a header with 'author' and"
              + " 'path'");
    }
    return rows;
  }

  private List<CorpusRow> files(List<DelimitedRow> all, int author, int path) {
    List<CorpusRow> rows = new ArrayList<>();
    for (DelimitedRow row : all) {
      String typed = row.get(path);
      Optional<Path> file = resolve(typed);
      if (file.isPresent()) {
        rows.add(new CorpusRow(place(row), Map.of(AUTHOR, row.get(author), PATH, typed), file));
      } else if (row.filled() == 1 && typed.isEmpty() && !namesAFile(row)) {
        passOver(row, "names no file");
      } else {
        throw new BadInputException(
            "%s: column %d names no file that exists%s; a row is author, path and an optional title"
                .formatted(place(row), path + 1, looksLikeAPath(typed) ? " (" + typed + ")" : ""));
      }
    }
    return rows;
  }

  private void passOver(DelimitedRow row, String reason) {
    warnings.accept(place(row) + ": " + reason + "; passed over");
  }

  private String place(DelimitedRow row) {
    return table + ", line " + row.line();
  }

  private static boolean repeats(List<DelimitedRow> rows, int column) {
    List<String> filled =
        rows.stream().map(row -> row.get(column)).filter(cell -> !cell.isEmpty()).toList();
    return Set.copyOf(filled).size() < filled.size();
  }

  /** A cell in the wrong column may be someone's text, which no message may quote. */
  private static boolean looksLikeAPath(String cell) {
    return cell.length() < 260
        && cell.matches("(?i)(?:\\S++ ){0,5}\\S+\\.(?:te?xt|md|docx|odt|pdf|html?|eml|xml|tex)");
  }

  private boolean namesAFile(DelimitedRow row) {
    return row.cells().stream().anyMatch(cell -> resolve(cell).isPresent());
  }

  /** Looks beside the table, then in the working folder, as JGAAP does. */
  private Optional<Path> resolve(String typed) {
    try {
      return Stream.of(typed, typed.replace('\\', '/').replace('\u00A0', ' '))
          .filter(path -> !path.isEmpty() && path.length() <= LONGEST_PATH)
          .flatMap(path -> Stream.of(table.resolveSibling(path), Path.of(path)))
          .filter(Files::isRegularFile)
          .findFirst();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
