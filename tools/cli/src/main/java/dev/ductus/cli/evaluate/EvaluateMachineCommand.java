package dev.ductus.cli.evaluate;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Detector;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.encoder.Measurement;
import dev.ductus.evaluation.machine.TextSet;
import dev.ductus.jobs.OperatorName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus evaluate machine}. */
@AutoService(Subcommand.class)
@Command(
    name = "machine",
    description = "Gives the share of each set of texts that is flagged as a chat model's.",
    showDefaultValues = true)
public final class EvaluateMachineCommand extends EvaluationCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "PATH",
      description = "JSON Lines with a field 'text', a folder of .txt files, or lines of text.")
  List<Path> data = new ArrayList<>();

  @Option(names = "--words", split = ",", paramLabel = "N", description = "Cut each text to this.")
  List<Integer> words = List.of(300);

  @Option(names = "--documents", paramLabel = "N", description = "The most texts of each set.")
  int limit = 1000;

  @Option(names = "--method", paramLabel = "ID[:KEY=VALUE,...]", description = "The detector.")
  String method = "machine";

  @Override
  protected int run(Toolkit kit) {
    if (limit < 1 || words.stream().anyMatch(length -> length < 1)) {
      throw new BadInputException("--documents and --words must be at least 1");
    }
    OperatorName name = OperatorName.parse(method);
    Detector detector = kit.detector(name.id(), name.options());
    List<Measurement> figures = new ArrayList<>();
    for (Path path : data) {
      TextSet set = TextSet.read(path, seed);
      words.forEach(length -> set.flagged(detector, length, limit).ifPresent(figures::add));
    }
    if (figures.isEmpty()) {
      throw new BadInputException("No text is long enough for --words, and for the detector");
    }
    if (json) {
      print(new ObjectMapper().valueToTree(Map.of("figures", figures)));
    } else {
      out().print(Measurement.table(figures));
    }
    return OK;
  }
}
