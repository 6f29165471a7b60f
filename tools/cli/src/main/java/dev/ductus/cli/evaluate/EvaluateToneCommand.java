package dev.ductus.cli.evaluate;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Detector;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.evaluation.transfer.ToneEvaluation;
import dev.ductus.evaluation.transfer.ToneEvaluation.Tone;
import dev.ductus.jobs.OperatorName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus evaluate tone}. */
@AutoService(Subcommand.class)
@Command(name = "tone", description = "Scores the detectors toxicity, formality and polarity.")
public final class EvaluateToneCommand extends EvaluationCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "DIR",
      description = "Holds jigsaw, pavlick-formality and yelp.")
  Path data;

  @Option(
      names = "--every",
      paramLabel = "N",
      description = "Use every Nth line of Jigsaw and Yelp.")
  int every = 1;

  @Option(names = "--only", paramLabel = "toxicity|formality|polarity", description = "Score one.")
  @Nullable Tone only;

  @Option(
      names = "--method",
      paramLabel = "ID[:KEY=VALUE,...]",
      description = "Score this detector instead. It must give a score named as --only is.")
  @Nullable String method;

  @Override
  protected int run(Toolkit kit) {
    if (every < 1) {
      throw new BadInputException("--every must be at least 1");
    }
    if (method != null && only == null) {
      throw new BadInputException("--method needs --only, to say what the detector finds");
    }
    List<ToneEvaluation> rows = new ArrayList<>();
    for (Tone tone : only == null ? List.of(Tone.values()) : List.of(only)) {
      OperatorName name = OperatorName.parse(method == null ? tone.label() : method);
      Detector detector = kit.detector(name.id(), name.options());
      rows.add(ToneEvaluation.of(tone, detector, new StyleCorpora(data), every));
      if (tone == Tone.TOXICITY) {
        rows.add(ToneEvaluation.onHardCases(detector));
      }
    }
    if (json) {
      print(new ObjectMapper().valueToTree(rows));
      return OK;
    }
    out()
        .printf("%-30s %9s %9s %7s %12s\n", "", "sentences", "precision", "recall", "false alarms");
    for (ToneEvaluation row : rows) {
      out()
          .printf(
              Locale.ROOT,
              "%-30s %9d %9.3f %7.3f %12.3f\n",
              row.name(),
              row.sentences(),
              row.precision(),
              row.recall(),
              row.falseAlarms());
    }
    return OK;
  }
}
