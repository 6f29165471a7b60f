package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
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

  @Option(names = "--lines", description = "Embed each line by itself.")
  boolean lines;

  @Option(names = "--evidence", description = "Print objects with 'vector' and 'evidence'.")
  boolean evidence;

  @Mixin EncoderChoice choice = new EncoderChoice();

  @Override
  protected int run(Toolkit kit) {
    Embedder job = choice.embedder(kit);
    if (lines) {
      job.embedLines(texts(), this::show);
    } else {
      show(job.embed(texts()));
    }
    return OK;
  }

  private List<DocumentFile> texts() {
    List<DocumentFile> texts = new ArrayList<>();
    for (Path path : paths.isEmpty() ? List.of(Path.of("-")) : paths) {
      List<Path> files = InputFiles.list(path);
      if (files.isEmpty()) {
        throw new BadInputException(path + ": holds no files");
      }
      files.forEach(file -> texts.add(open(file)));
    }
    return texts;
  }

  private void show(Embedder.Vector vector) {
    out().print((evidence ? vector.toJsonWithEvidence() : vector.toJson()) + "\n");
  }
}
