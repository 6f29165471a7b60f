package dev.ductus.formats;

import dev.ductus.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A row of a table that a spreadsheet saved, with commas, semicolons, tabs or bars.
 *
 * @param line the line on which it starts
 * @param cells its cells, less the empty ones at its end
 */
record DelimitedRow(long line, List<String> cells) {
  private static final int SAMPLE = 50;
  private static final Pattern EDGES = Pattern.compile("\\A[\\h\\v]++|(?<![\\h\\v])[\\h\\v]++\\z");

  /** Rows, and the line of the quotation mark that ended them early, or zero. */
  private record Parsed(CSVFormat format, List<DelimitedRow> rows, long broken) {
    long count(Predicate<DelimitedRow> test) {
      return rows.stream().filter(test).count();
    }
  }

  String get(int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }

  long filled() {
    return cells.stream().filter(cell -> !cell.isEmpty()).count();
  }

  /**
   * Reads the rows that are not blank. The delimiter is the one that yields headings, or else the
   * names of files, or else a short cell and a text.
   */
  static List<DelimitedRow> read(Path file, String content, Predicate<DelimitedRow> namesAFile) {
    String text = content.replaceFirst("\\A\"?sep=.\"?(?=\\R)", "");
    CSVFormat format =
        formats()
            .map(candidate -> parse(text, candidate, SAMPLE))
            .max(
                Comparator.comparingInt(DelimitedRow::headings)
                    .thenComparingLong(sample -> sample.count(namesAFile))
                    .thenComparingLong(sample -> sample.count(row -> row.filled() > 1))
                    .thenComparingLong(
                        sample -> -sample.rows().stream().mapToLong(r -> r.get(0).length()).sum()))
            .orElseThrow()
            .format();
    Parsed all = parse(text, format, Integer.MAX_VALUE);
    if (all.broken() > 0 && format.getDelimiterString().equals("\t")) {
      // Between tabs, most programs write a quotation mark as it is.
      all = parse(text, format.builder().setQuote(null).get(), Integer.MAX_VALUE);
    }
    if (all.broken() > 0) {
      throw new BadInputException(
          file + ", line " + all.broken() + ": has a quoted field that does not end properly");
    }
    return all.rows();
  }

  private static int headings(Parsed sample) {
    return sample.rows().stream().mapToInt(row -> Column.among(row.cells()).size()).max().orElse(0);
  }

  /** Returns a format for each delimiter. */
  static Stream<CSVFormat> formats() {
    return Stream.of(',', ';', '\t', '|').map(DelimitedRow::format);
  }

  private static CSVFormat format(char delimiter) {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(delimiter)
        .setIgnoreSurroundingSpaces(true)
        .setIgnoreEmptyLines(false)
        .get();
  }

  private static Parsed parse(String text, CSVFormat format, int most) {
    List<DelimitedRow> rows = new ArrayList<>();
    long line = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (Iterator<CSVRecord> records = parser.iterator();
          rows.size() < most && records.hasNext();
          line = parser.getCurrentLineNumber() + 1) {
        List<String> cells = new ArrayList<>();
        records.next().forEach(cell -> cells.add(EDGES.matcher(cell).replaceAll("")));
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
          cells.remove(cells.size() - 1);
        }
        if (!cells.isEmpty()) {
          rows.add(new DelimitedRow(line, cells));
        }
      }
    } catch (IOException | UncheckedIOException quotesTheText) {
      return new Parsed(format, rows, line);
    }
    return new Parsed(format, rows, 0);
  }

  @Override
  public String toString() {
    return "DelimitedRow[line " + line + "]";
  }
}
