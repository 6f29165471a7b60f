package dev.ductus.formats;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Writes CSV in which no text can run as a formula. Numbers keep all their digits. */
public final class SpreadsheetCsv {
  /** Where the list separator is a semicolon, what follows one starts a cell too. */
  private static final Pattern FORMULA =
      Pattern.compile("(?<=^|[;\\t\\r\\n])(?=[\\h\"]*+[=+@＝＋－＠-])");

  private SpreadsheetCsv() {}

  /**
   * Returns a header and rows of numbers and texts. An apostrophe goes before what would start a
   * formula. Beyond ASCII the file has a byte-order mark, without which Excel garbles it.
   */
  public static String of(List<String> header, Stream<? extends List<?>> rows) {
    String csv =
        Stream.<List<?>>concat(Stream.of(header), rows)
            .map(SpreadsheetCsv::row)
            .collect(Collectors.joining());
    return CharMatcher.ascii().matchesAllOf(csv) ? csv : "\uFEFF" + csv;
  }

  /** Returns one such row, with its end. */
  public static String row(List<?> cells) {
    return CSVFormat.RFC4180.format(cells.stream().map(SpreadsheetCsv::cell).toArray()) + "\r\n";
  }

  private static Object cell(Object value) {
    return value instanceof Number ? value : FORMULA.matcher(value.toString()).replaceAll("'");
  }
}
