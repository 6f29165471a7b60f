package dev.ductus.cli.train;

import com.google.auto.service.AutoService;
import com.google.common.base.Splitter;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.detectors.changes.model.MachineModel;
import dev.ductus.detectors.changes.model.ModelFile;
import dev.ductus.evaluation.machine.TextSet;
import dev.ductus.formats.OutputFiles;
import dev.ductus.training.machine.MachineTraining;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus train machine}. */
@AutoService(Subcommand.class)
@Command(
    name = "machine",
    description = "Trains the detector of text by chat models.",
    footer =
        "%nA PATH is JSON Lines with a field 'text', a folder of .txt files, or lines of text.")
public final class TrainMachineCommand extends TrainingCommand {
  @Option(
      names = "--machine",
      required = true,
      paramLabel = "PATH[,PATH...]",
      description = "Texts by one family of models. Repeat it for each family.")
  List<String> families = new ArrayList<>();

  @Option(names = "--people", required = true, paramLabel = "PATH", description = "People's texts.")
  List<Path> people = new ArrayList<>();

  @Option(
      names = "--reference",
      required = true,
      paramLabel = "PATH",
      description = "A group of other people. The one that is flagged most sets the threshold.")
  List<Path> reference = new ArrayList<>();

  @Option(names = "-o", required = true, paramLabel = "DIR", description = "Where to write.")
  Path output;

  @Override
  protected int run(Toolkit kit) {
    MachineModel model =
        new MachineTraining(kit.analyzer())
            .fit(families.stream().map(this::family).toList(), sets(people), sets(reference));
    Path file = ModelFile.MACHINE.in(output);
    OutputFiles.write(file, ModelFile.MACHINE.encode(model), List.of());
    err().println("Wrote " + file);
    return OK;
  }

  private TextSet family(String paths) {
    List<TextSet> sets = sets(Splitter.on(',').splitToStream(paths).map(Path::of).toList());
    return new TextSet(paths, sets.stream().flatMap(set -> set.texts().stream()).toList());
  }

  private List<TextSet> sets(List<Path> paths) {
    return paths.stream().map(path -> TextSet.read(path, seed)).toList();
  }
}
