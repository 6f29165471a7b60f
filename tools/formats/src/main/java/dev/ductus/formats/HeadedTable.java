package dev.ductus.formats;

import dev.ductus.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads delimited, quoted text whose first row names the columns. */
final class HeadedTable {
  private HeadedTable() {}

  static List<Map<String, String>> rows(Path file, String content, char delimiter) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(delimiter)
            .setHeader()
            .setAllowMissingColumnNames(true)
            .get();
    try (CSVParser parser = CSVParser.parse(content, format)) {
      List<CSVRecord> records = parser.getRecords();
      for (CSVRecord row : records) {
        if (row.size() > parser.getHeaderNames().size()) {
          throw new BadInputException(
              file + ", row " + row.getRecordNumber() + ": has more fields than the header");
        }
      }
      return records.stream().map(CSVRecord::toMap).toList();
    } catch (IOException | UncheckedIOException quotesTheText) {
      throw new BadInputException(file + ": has a quoted field that does not end properly");
    }
  }
}
