package dev.ductus.formats;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ductus.BadInputException;
import dev.ductus.documents.Limit;
import dev.ductus.documents.LineReader;
import dev.ductus.documents.LineReader.Line;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The rows under a header. A quoted field may span lines. If it does not end properly, only its
 * first line fails, and those that it seemed to take in are read again as rows.
 */
public final class CsvRecords extends RecordReader {
  private static final int MOST_TITLE_LINES = 10;
  private static final Pattern AFTER_BARE_RETURN = Pattern.compile("(?<=\\r)(?!\\n)");

  private record Header(CSVFormat format, List<String> names) {
    /**
     * A title is narrower than its table. Under a row, a cell that says "comment" is no heading.
     */
    boolean canFollow(Line title) {
      return cells(title.raw(), format).orElse(List.of()).stream()
              .filter(cell -> !cell.isEmpty())
              .count()
          < names.size();
    }
  }

  private final Header header;
  private final int textColumn;
  private final int idColumn;

  /** The lines of a row whose last field is still open. */
  private final List<Line> open = new ArrayList<>();

  private long openLength;

  private CsvRecords(String name, LineReader lines, Header header, RecordFields fields) {
    super(name, lines);
    this.header = header;
    textColumn = fields.textAmong(header.names());
    idColumn = fields.idAmong(header.names());
  }

  /**
   * Reads up to the header, above which a title may stand.
   *
   * @param insist whether a file with no header is an error, and not plain lines with a warning
   */
  public static RecordReader open(
      String name, LineReader lines, RecordFields fields, boolean insist, Consumer<String> warnings)
      throws IOException {
    RecordReader plain = new PlainRecords(name, lines, unused -> {});
    List<Line> read = new ArrayList<>();
    List<Line> pieces = new ArrayList<>();
    for (int row = 0; row <= MOST_TITLE_LINES; row++) {
      if (row == pieces.size()) {
        Optional<Line> line = lines.next();
        if (line.isEmpty()) {
          break;
        }
        read.add(line.get());
        pieces.addAll(pieces(line.get()));
      }
      Header header = header(pieces.get(row), fields);
      if (fields.missingAmong(header.names()).isEmpty()
          && pieces.stream().limit(row).allMatch(header::canFollow)) {
        if (row > 0) {
          warnings.accept(name + ": what is above the header is passed over");
        }
        RecordReader rows = new CsvRecords(name, lines, header, fields);
        rows.unread(pieces.subList(row + 1, pieces.size()));
        return rows;
      }
    }
    String lack =
        "%s: has no header with %s"
            .formatted(
                name,
                "'"
                    + fields.text().orElse("text")
                    + "'"
                    + fields.id().map(id -> " and '" + id + "'").orElse(""));
    if (insist && !read.isEmpty()) {
      throw new BadInputException(lack + "; add one, or name the column with --text-field");
    } else if (!read.isEmpty()) {
      warnings.accept(lack + ", so each line is taken as a text; name a column with --text-field");
    }
    plain.unread(read);
    return plain;
  }

  /** The delimiter is the one that yields the text's column, and the most others. */
  private static Header header(Line line, RecordFields fields) {
    return DelimitedRow.formats()
        .map(format -> new Header(format, cells(line.raw(), format).orElse(List.of())))
        .max(
            Comparator.comparing((Header header) -> fields.textAmong(header.names()) >= 0)
                .thenComparingInt(header -> header.names().size()))
        .orElseThrow();
  }

  /** Some spreadsheets end a row with a carriage return alone. */
  private static List<Line> pieces(Line line) {
    return AFTER_BARE_RETURN
        .splitAsStream(line.raw())
        .map(raw -> new Line(line.number(), raw, line.fault()))
        .toList();
  }

  @Override
  void accept(Line line) {
    List<Line> pieces = pieces(line);
    if (pieces.size() > 1) {
      unread(pieces);
      return;
    }
    if (line.fault().isPresent() && open.isEmpty()) {
      add(TextRecord.failed(place(line), line.fault().get()));
      return;
    }
    // A line is tried alone, so that a long field is not parsed again for each of its lines.
    String tail = open.isEmpty() ? line.raw() : '"' + line.raw();
    open.add(line);
    openLength += line.raw().length();
    Optional<List<String>> cells = cells(tail, header.format());
    if (line.fault().isEmpty() && cells.isPresent()) {
      String whole = open.stream().map(Line::raw).collect(Collectors.joining());
      row(open.get(0), open.size() == 1 ? cells : cells(whole, header.format()));
      close();
    } else if (line.fault().isPresent()
        || openLength > Limit.LINE.standard()
        || cells(tail + '"', header.format()).isEmpty()) {
      finish();
    }
  }

  /** Gives up on the open field, if there is one. */
  @Override
  void finish() {
    if (open.isEmpty()) {
      return;
    }
    Line first = open.get(0);
    Optional<List<String>> unquoted =
        cells(first.raw(), header.format().builder().setQuote(null).get());
    if (header.format().getDelimiterString().equals("\t")) {
      // Between tabs, most programs write a quotation mark as it is.
      row(first, unquoted);
    } else {
      JsonNode id =
          id(unquoted.orElseThrow().stream().takeWhile(cell -> !cell.contains("\"")).toList());
      add(TextRecord.failed(place(first), id, "has a quoted field that does not end properly"));
    }
    unread(open.subList(1, open.size()));
    close();
  }

  private void close() {
    open.clear();
    openLength = 0;
  }

  private void row(Line first, Optional<List<String>> parsed) {
    List<String> cells = parsed.orElseThrow();
    if (cells.stream().allMatch(String::isEmpty)
        || (cells.size() > 1 && cells.equals(header.names()))) {
      return;
    }
    if (cells.stream().skip(header.names().size()).anyMatch(cell -> !cell.isEmpty())) {
      // A delimiter in the text has moved the cells after it.
      add(
          TextRecord.failed(
              place(first), id(cells.subList(0, textColumn)), "has more fields than the header"));
    } else if (textColumn >= cells.size()) {
      add(TextRecord.failed(place(first), id(cells), "has fewer fields than the header"));
    } else {
      add(TextRecord.of(place(first), id(cells), cells.get(textColumn)));
    }
  }

  private JsonNode id(List<String> cells) {
    return idColumn >= 0 && idColumn < cells.size()
        ? TextNode.valueOf(cells.get(idColumn))
        : NullNode.getInstance();
  }

  /** Returns a row's cells, unless its quotation marks are amiss. */
  private static Optional<List<String>> cells(String row, CSVFormat format) {
    try (CSVParser parser = CSVParser.parse(row, format)) {
      return Optional.of(parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of()));
    } catch (IOException | UncheckedIOException quotesTheText) {
      return Optional.empty();
    }
  }
}
