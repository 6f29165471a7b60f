package dev.ductus.cli.train;

import com.google.auto.service.AutoService;
import dev.ductus.Detector;
import dev.ductus.Toolkit;
import dev.ductus.cli.AuthorshipOptions;
import dev.ductus.cli.Subcommand;
import dev.ductus.detectors.verifiers.calibration.Calibrator;
import dev.ductus.evaluation.authorship.AuthoredText;
import dev.ductus.evaluation.authorship.CalibrationTrials;
import dev.ductus.evaluation.authorship.VerificationTrials;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.Folders;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.PanVerification;
import dev.ductus.jobs.internal.Verifier;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code train calibration}. */
@AutoService(Subcommand.class)
@Command(
    name = "calibration",
    description =
        "Recalibrates a verifier on your own labelled data, for --calibration. Give the method and"
            + " reference that your cases will have.")
public final class TrainCalibrationCommand extends TrainingCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "DIR",
      description = "PAN problems with their truth, or a corpus in any layout.")
  Path data;

  @Option(names = "-o", required = true, paramLabel = "FILE", description = "The file to write.")
  Path output;

  @Option(names = "--sources-in-names", description = "Files are author_number_source.txt.")
  boolean sourcesInNames;

  @Mixin AuthorshipOptions method = new AuthorshipOptions();

  @Override
  protected int run(Toolkit kit) {
    Calibrator calibrator = new Calibrator();
    CalibrationTrials recipes = new CalibrationTrials(calibrator, kit.settings());
    VerificationTrials trials = VerificationTrials.read(data, sourcesInNames, seed, this::warn);
    Detector detector =
        Verifier.terse(
            kit,
            VerificationTrials.methodFor(data, kit, method.name()),
            method.reference,
            this::warn);
    if (method.reference != null) {
      recipes.verify("user", detector, trials);
    } else {
      // Without a reference, later cases may be batches, single texts or attributions.
      recipes.verify(
          "user", detector.withReference(Verifier.referenceOf(trials.problems())), trials);
      recipes.verify("user", detector, trials);
      if (!PanVerification.holdsProblems(data)) {
        CorpusFiles corpus = CorpusFiles.read(data, repeated -> {});
        recipes.attribute("user", detector, AuthoredText.byAuthor(corpus, sourcesInNames));
      }
    }
    OutputFiles.write(output, calibrator.adjust(), Folders.files(data));
    out().println(output + ": calibrated on " + trials.problems().size() + " problems");
    return OK;
  }
}
