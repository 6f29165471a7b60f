package dev.ductus.jobs;

import dev.ductus.formats.MetadataTable;
import dev.ductus.formats.TextCollection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A table that names the earlier work of each essay's writer. */
final class ChangeRoster {
  final Path table;
  final InputFiles files;
  private final MetadataTable rows;
  private final int column;

  ChangeRoster(Path table, InputFiles files) {
    this.table = table;
    this.files = files;
    this.rows = new MetadataTable(table);
    this.column = rows.column("known");
  }

  /** Returns the file or folder of earlier work, if the essay's row names one. */
  Optional<Path> knownOf(Path essay) {
    String name = String.valueOf(essay.getFileName());
    return rows.cell(new TextCollection.Text(name, name, "", Optional.of(essay), ""), column)
        .filter(cell -> !cell.isBlank())
        .map(cell -> table.resolveSibling(cell.strip().replace('\\', '/')));
  }

  /** Returns the table, and the earlier work of these essays that exists. */
  List<Path> reads(Collection<Path> essays) {
    return Stream.concat(
            Stream.of(table), essays.stream().flatMap(essay -> knownOf(essay).stream()))
        .filter(Files::exists)
        .toList();
  }
}
