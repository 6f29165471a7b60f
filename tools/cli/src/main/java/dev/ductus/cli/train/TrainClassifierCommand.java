package dev.ductus.cli.train;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.formats.OutputFiles;
import dev.ductus.models.Model;
import dev.ductus.training.Tuning;
import dev.ductus.training.classifier.ClassifierRecipe;
import dev.ductus.training.classifier.ClassifierReport;
import dev.ductus.training.classifier.LabelledText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code ductus train classifier}. */
@AutoService(Subcommand.class)
@Command(
    name = "classifier",
    description = "Trains a text classifier. Run it again to resume after a kill.",
    showDefaultValues = true)
public final class TrainClassifierCommand extends TrainingCommand {
  @Spec CommandSpec spec;

  @Option(
      names = "--data",
      paramLabel = "FILE",
      description =
          "Lines of a label, a tab and a text; or pairs, under a header with the columns label,"
              + " sentence1 and sentence2.")
  List<Path> tables = new ArrayList<>();

  @Option(
      names = "--label",
      paramLabel = "NAME=FILE",
      description = "One class's texts, one a line.")
  List<String> classes = new ArrayList<>();

  @Option(names = "-o", required = true, paramLabel = "DIR", description = "Where to write.")
  Path output;

  @Option(
      names = {"--base", "--model"},
      paramLabel = "NAME|DIR",
      description = "The model to adapt.")
  String base = "sentence-transformers/all-MiniLM-L6-v2";

  @Option(names = "--layers", paramLabel = "N", description = "Use only the lowest N layers.")
  @Nullable Integer layers;

  @Option(names = "--freeze", paramLabel = "N", description = "Freeze and cache the lowest N.")
  @Nullable Integer freeze;

  @Option(names = "--lora", paramLabel = "RANK", description = "0 trains the layers' own weights.")
  int rank = 8;

  @Option(names = "--window", paramLabel = "N", description = "The most tokens seen at once.")
  int window = 128;

  @Option(names = "--epochs", paramLabel = "N", description = "Passes over the data.")
  int epochs = 3;

  @Option(names = "--batch-size", paramLabel = "N", description = "Examples in a step.")
  int batchSize = 16;

  @Option(
      names = "--learning-rate",
      paramLabel = "X",
      description = "The peak rate; 0.001 with LoRA, and otherwise 0.00005.")
  @Nullable Double learningRate;

  @Option(names = "--held-out", paramLabel = "SHARE", description = "Kept back for scoring.")
  double heldOut = 0.1;

  @Override
  protected int run(Toolkit kit) {
    spare(base, output);
    Tuning tuning = rank == 0 ? Tuning.full() : Tuning.lora(rank);
    ClassifierRecipe recipe =
        new ClassifierRecipe(
            layers == null ? Integer.MAX_VALUE : layers,
            freeze == null ? tuning : tuning.freezing(freeze),
            window,
            epochs,
            batchSize,
            learningRate != null ? learningRate : rank > 0 ? 1e-3 : 5e-5,
            heldOut);
    List<Path> inputs = new ArrayList<>(tables);
    List<LabelledText> examples = new ArrayList<>();
    tables.forEach(table -> examples.addAll(LabelledText.fromTable(read(table))));
    for (String pair : classes) {
      int equals = pair.indexOf('=');
      if (equals < 1) {
        throw new BadInputException("--label takes NAME=FILE, not " + pair);
      }
      Path file = Path.of(pair.substring(equals + 1));
      inputs.add(file);
      examples.addAll(LabelledText.fromLines(pair.substring(0, equals), read(file)));
    }
    if (inputs.isEmpty()) {
      throw new BadInputException("Give --data FILE, or --label NAME=FILE for each class");
    }

    Model model = Model.load(kit, base);
    ClassifierReport report = recipe.train(model, examples, output, kit.settings());
    String command =
        "ductus " + String.join(" ", spec.commandLine().getParseResult().originalArgs());
    OutputFiles.write(output.resolve("CARD.md"), report.card(model.name(), command), inputs);
    if (json) {
      ObjectNode result = JsonNodeFactory.instance.objectNode();
      result.put("trained", report.trained()).put("heldOut", report.heldOut()).putNull("accuracy");
      report.accuracy().ifPresent(accuracy -> result.put("accuracy", accuracy));
      report.f1().forEach(result.putObject("f1")::put);
      print(result);
    } else {
      out().print(report.summary());
    }
    return OK;
  }
}
