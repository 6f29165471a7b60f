package dev.ductus.cli.train;

import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.ParagraphReader;
import dev.ductus.stylometry.BackgroundBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus train background}. */
@AutoService(Subcommand.class)
@Command(
    name = "background",
    description = "Rebuilds the background statistics that ship in ductus-stylometry.")
public final class TrainBackgroundCommand extends TrainingCommand {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Text, TSV or JSON Lines.")
  List<Path> paths;

  @Option(names = "-o", required = true, paramLabel = "DIR", description = "Where to write.")
  Path output;

  @Override
  protected int run(Toolkit kit) throws IOException {
    BackgroundBuilder builder = new BackgroundBuilder();
    for (Path path : paths) {
      ParagraphReader.read(path, builder::add);
      err().println(path + ": " + builder.words() + " words so far");
    }
    builder
        .build(kit.analyzer())
        .forEach((name, bytes) -> OutputFiles.write(output.resolve(name), bytes, paths));
    return OK;
  }
}
