package dev.ductus.cli.train;

import com.google.auto.service.AutoService;
import dev.ductus.Detector;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import dev.ductus.cli.AuthorshipOptions;
import dev.ductus.cli.Subcommand;
import dev.ductus.detectors.verifiers.calibration.Calibrator;
import dev.ductus.evaluation.authorship.AuthoredText;
import dev.ductus.evaluation.authorship.CalibrationTrials;
import dev.ductus.evaluation.authorship.ReferenceTexts;
import dev.ductus.evaluation.authorship.VerificationTrials;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.PanVerification;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command {@code train verifier}. */
@AutoService(Subcommand.class)
@Command(name = "verifier", description = "Learns the built-in fusion weights and calibrations.")
public final class TrainVerifierCommand extends TrainingCommand {
  @Option(
      names = "--pan",
      required = true,
      paramLabel = "DIR",
      description = "PAN problems with their truth.")
  Path pan;

  @Option(
      names = "--sets",
      split = ",",
      paramLabel = "PREFIX",
      description = "The ids' prefixes, one for each genre.")
  List<String> sets = List.of("");

  @Option(
      names = "--without",
      paramLabel = "DIR",
      description = "Remove texts that these problems have.")
  @Nullable Path without;

  @Option(
      names = "--posts",
      required = true,
      paramLabel = "PATH",
      description = "The corpus of 'train reference'.")
  Path posts;

  @Option(
      names = "--method",
      split = ",",
      required = true,
      paramLabel = "ID",
      description = "The methods.")
  List<String> methods;

  @Option(
      names = "--brief",
      description = "For a slow method: 60 problems of each set, 500 words a side, and no lineups.")
  boolean brief;

  @Option(
      names = "-o",
      required = true,
      paramLabel = "DIR",
      description = "Gets a file for each method.")
  Path output;

  @Override
  protected int run(Toolkit kit) {
    VerificationTrials all = VerificationTrials.read(pan, false, seed, this::warn);
    if (without != null) {
      all = all.without(PanVerification.read(without, this::warn));
    }
    Map<String, List<AuthoredText>> corpus =
        ReferenceTexts.forCalibration(
            AuthoredText.byAuthor(CorpusFiles.read(posts, this::warn), false));
    Map<String, VerificationTrials> trials = new LinkedHashMap<>();
    for (String prefix : sets) {
      trials.put("PAN " + prefix, all.startingWith(prefix));
    }
    trials.put("posts", VerificationTrials.draw(corpus, seed));
    trials.replaceAll((name, set) -> brief ? set.brief(60, 500) : set);
    for (String method : methods) {
      Calibrator calibrator = new Calibrator();
      CalibrationTrials recipes = new CalibrationTrials(calibrator, kit.settings());
      Detector detector = kit.detector(method, Options.of("evidence", 0));
      trials.forEach(
          (name, set) -> {
            err().println(method + ": " + name + ", " + set.problems().size() + " problems");
            recipes.verifyBothWays(name, detector, set);
            if (method.equals(AuthorshipOptions.DEFAULT)) {
              recipes.verifyWithRival(name, detector, set);
              recipes.verifyInLineups(name, detector, set);
            }
          });
      if (!brief) {
        recipes.attributeLineups("lineups", detector, corpus);
      }
      OutputFiles.write(output.resolve(method + ".json"), calibrator.fit(), List.of(posts));
    }
    return OK;
  }
}
