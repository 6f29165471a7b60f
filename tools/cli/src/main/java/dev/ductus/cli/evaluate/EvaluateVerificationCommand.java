package dev.ductus.cli.evaluate;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Detector;
import dev.ductus.Score;
import dev.ductus.Toolkit;
import dev.ductus.cli.AuthorshipOptions;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.authorship.RatioPlots;
import dev.ductus.evaluation.authorship.VerificationScores;
import dev.ductus.evaluation.authorship.VerificationTrials;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.PanVerification;
import dev.ductus.jobs.figures.Figure;
import dev.ductus.jobs.internal.Verifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code evaluate verification}. */
@AutoService(Subcommand.class)
@Command(name = "verification", description = "Measures a verifier, or a file of answers.")
public final class EvaluateVerificationCommand extends EvaluationCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "DIR",
      description = "PAN problems with their truth, or a corpus to draw problems from.")
  Path data;

  @Option(names = "--answers", paramLabel = "FILE", description = "Score these answers instead.")
  List<Path> answers = new ArrayList<>();

  @Option(
      names = "--words",
      split = ",",
      paramLabel = "N",
      description = "Also measure with the questioned texts cut to these lengths.")
  List<Integer> lengths = new ArrayList<>();

  @Option(
      names = "--only",
      paramLabel = "PREFIX",
      description = "Keep problems whose ids start so.")
  String prefix = "";

  @Option(
      names = "--without",
      paramLabel = "DIR",
      description = "Remove texts that these problems have.")
  @Nullable Path without;

  @Option(names = "--alone", description = "Do not use the other problems as the reference.")
  boolean alone;

  @Option(names = "--sources-in-names", description = "Files are author_number_source.txt.")
  boolean sourcesInNames;

  @Option(
      names = "--plots",
      paramLabel = "DIR",
      description = "Save Tippett and calibration plots there, as SVG and PNG.")
  @Nullable Path plots;

  @Mixin AuthorshipOptions method = new AuthorshipOptions();

  @Override
  protected int run(Toolkit kit) {
    if (plots != null) {
      if (!answers.isEmpty()) {
        throw new BadInputException(
            "--plots draws a method's ratios, and cannot go with --answers");
      }
      Figure.require();
    }
    MeasureRows table = new MeasureRows(this);
    if (!answers.isEmpty()) {
      Map<String, Boolean> truth = PanVerification.truth(data);
      for (Path file : answers) {
        table.add(
            String.valueOf(file.getFileName()),
            VerificationScores.ofAnswers(PanVerification.answers(file), truth));
      }
      return OK;
    }
    if (lengths.stream().anyMatch(words -> words < 1)) {
      throw new BadInputException("--words must be at least 1");
    }
    VerificationTrials trials =
        VerificationTrials.read(data, sourcesInNames, seed, this::warn).startingWith(prefix);
    if (without != null) {
      trials = trials.without(PanVerification.read(without, this::warn));
    }
    Detector detector =
        Verifier.terse(
            kit,
            VerificationTrials.methodFor(data, kit, method.name()),
            method.reference,
            this::warn);
    if (!alone && method.reference == null) {
      err().println("The other problems serve as the reference; --alone turns that off.");
      detector = detector.withReference(Verifier.referenceOf(trials.problems()));
    }
    List<Score> ratios = ratios(kit, detector, trials);
    table.add("whole", VerificationScores.ofRatios(ratios, trials.answers()));
    for (int words : lengths) {
      table.add(
          words + " words",
          VerificationScores.ofRatios(
              ratios(kit, detector, trials.shortened(words)), trials.answers()));
    }
    if (plots != null) {
      RatioPlots drawn = new RatioPlots(ratios, trials.answers());
      save(plots, "tippett", drawn.tippett());
      save(plots, "calibration", drawn.calibration());
    }
    return OK;
  }

  private void save(Path folder, String name, Figure figure) {
    OutputFiles.write(folder.resolve(name + ".svg"), figure.toSvg(), List.of(data));
    OutputFiles.write(folder.resolve(name + ".png"), figure.toPng(), List.of(data));
  }

  private static List<Score> ratios(Toolkit kit, Detector detector, VerificationTrials trials) {
    return Verifier.run(detector, trials.problems(), kit.settings()).stream()
        .map(detection -> detection.score(Verifier.KNOWN))
        .toList();
  }
}
