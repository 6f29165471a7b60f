package dev.ductus.formats;

import com.fasterxml.jackson.databind.node.NullNode;
import dev.ductus.documents.LineReader;
import dev.ductus.documents.LineReader.Line;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Each line is a text, even an empty one. */
public final class PlainRecords extends RecordReader {
  /** Anyone may have written the first line, so it only ever earns a warning. */
  private static final Pattern TABLE =
      Pattern.compile("(?i)\\{\\s*+\".*\\}|\"?id\"?[,;\\t].*\\btext\\b.*");

  private final Consumer<String> warnings;

  public PlainRecords(String name, LineReader lines, Consumer<String> warnings) {
    super(name, lines);
    this.warnings = warnings;
  }

  @Override
  void accept(Line line) {
    if (line.number() == 1 && TABLE.matcher(line.text()).matches()) {
      warnings.accept(
          name
              + ": starts like a table, but each line is taken as a text; for a table, add"
              + " --records jsonl or csv");
    }
    add(new TextRecord(place(line), NullNode.getInstance(), line.text(), line.fault()));
  }
}
