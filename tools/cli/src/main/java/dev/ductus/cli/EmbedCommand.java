package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.jobs.Embedder;
import dev.ductus.jobs.InputFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus embed}. */
@AutoService(Subcommand.class)
@Command(name = "embed", description = "Prints a text's vector: of its style, or by any model.")
public final class EmbedCommand extends JobCommand {
  @Parameters(
      paramLabel = "PATH",
      description = "The text, or - for standard input. Several files, or a folder, are pooled.")
  List<Path> paths = new ArrayList<>();

  @Mixin LineOptions lines = new LineOptions();

  @Option(names = "--evidence", description = "Print objects with 'vector' and 'evidence'.")
  boolean evidence;

  @Mixin EncoderChoice choice = new EncoderChoice();

  @Override
  protected int run(Toolkit kit) {
    Embedder job = choice.embedder(kit);
    if (lines.given()) {
      var printer = new LinePrinter<Embedder.Vector>(this, vector -> {}, this::line);
      inputs().forEach(file -> job.embedLines(lines.open(this, file), printer));
      return printer.status(OK);
    }
    out().print(line(job.embed(inputs().stream().map(this::open).toList())));
    return OK;
  }

  private List<Path> inputs() {
    List<Path> inputs = new ArrayList<>();
    for (Path path : paths.isEmpty() ? List.of(Path.of("-")) : paths) {
      List<Path> files = InputFiles.list(path);
      if (files.isEmpty()) {
        throw new BadInputException(path + ": holds no files");
      }
      inputs.addAll(files);
    }
    return inputs;
  }

  private String line(Embedder.Vector vector) {
    return (evidence ? vector.toJsonWithEvidence() : vector.toJson()) + "\n";
  }
}
