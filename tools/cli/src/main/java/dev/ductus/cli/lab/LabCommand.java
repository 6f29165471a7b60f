package dev.ductus.cli.lab;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ductus.cli.Subcommand;
import dev.ductus.formats.Inputs;
import dev.ductus.formats.TextFile;
import java.nio.file.Path;

/** A command that reads data sets and prints measurements. */
public abstract class LabCommand extends Subcommand {
  /** Returns how to read corpora. */
  protected final Inputs inputs() {
    return new Inputs(limitedReader(), this::warn);
  }

  /** Reads as {@link #open} does, for a command that needs a plain text's lines as they stand. */
  protected final TextFile read(Path file) {
    return TextFile.of(open(file));
  }

  /** Prints one JSON value on one line. */
  public final void print(JsonNode value) {
    out().print(value + "\n");
  }
}
