package dev.ductus.cli;

import dev.ductus.BadInputException;
import dev.ductus.jobs.Lines;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make many short texts of one input. */
final class LineOptions {
  @Option(
      names = "--lines",
      description =
          "Answer each line as it arrives; or each record, if the file is .jsonl, .csv or .tsv.")
  boolean lines;

  @Option(
      names = "--records",
      paramLabel = "jsonl|csv|plain",
      description = "As --lines, in this layout whatever the name. Ids are passed through.")
  Lines.@Nullable Layout layout;

  @Option(
      names = "--text-field",
      paramLabel = "NAME",
      description = "The field with a record's text.")
  @Nullable String text;

  @Option(names = "--id-field", paramLabel = "NAME", description = "The field with a record's id.")
  @Nullable String id;

  boolean given() {
    if (!lines && layout == null && (text != null || id != null)) {
      throw new BadInputException("--text-field and --id-field need --lines or --records");
    }
    return lines || layout != null;
  }

  /** Returns the texts of a file, or of standard input if there is none or it is {@code -}. */
  Lines open(Subcommand command, @Nullable Path file) {
    Lines input = command.openLines(file);
    input = layout == null ? input : input.withLayout(layout);
    input = text == null ? input : input.withTextField(text);
    return id == null ? input : input.withIdField(id);
  }
}
