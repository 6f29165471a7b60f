package dev.ductus.cli.evaluate;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Detector;
import dev.ductus.Score;
import dev.ductus.Toolkit;
import dev.ductus.cli.AuthorshipOptions;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.authorship.VerificationScores;
import dev.ductus.evaluation.authorship.VerificationTrials;
import dev.ductus.formats.PanVerification;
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

  @Mixin AuthorshipOptions method = new AuthorshipOptions();

  @Override
  protected int run(Toolkit kit) {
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
    Detector detector = Verifier.terse(kit, method.name(), method.reference, this::warn);
    if (!alone && method.reference == null) {
      err().println("The other problems serve as the reference; --alone turns that off.");
      detector = detector.withReference(Verifier.referenceOf(trials.problems()));
    }
    table.add("whole", measure(kit, detector, trials));
    for (int words : lengths) {
      table.add(words + " words", measure(kit, detector, trials.shortened(words)));
    }
    return OK;
  }

  private static Map<String, Double> measure(
      Toolkit kit, Detector detector, VerificationTrials trials) {
    List<Score> ratios =
        Verifier.run(detector, trials.problems(), kit.settings()).stream()
            .map(detection -> detection.score(Verifier.KNOWN))
            .toList();
    return VerificationScores.ofRatios(ratios, trials.answers());
  }
}
