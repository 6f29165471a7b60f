package dev.ductus.cli;

import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Kind;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import dev.ductus.evaluation.authorship.Verifier;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.PanVerification;
import dev.ductus.formats.PanVerification.Problem;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose and set up an authorship detector. */
final class AuthorshipOptions {
  static final String DEFAULT = "authorship";

  @Option(
      names = "--method",
      paramLabel = "ID",
      description =
          "authorship (the default), burrows-delta, cosine-delta, char-svm, impostors, unmasking,"
              + " ppm, lambdag, style-encoder (also called paper), or a plug-in.")
  String method = DEFAULT;

  @Option(
      names = "--option",
      paramLabel = "KEY=VALUE",
      description = "An option of the method; 'ductus operators' lists them.")
  Map<String, String> options = new LinkedHashMap<>();

  @Option(
      names = "--reference",
      paramLabel = "PATH",
      description = "Texts of the same kind by other people, in any corpus layout.")
  @Nullable Path reference;

  @Option(
      names = "--calibration",
      paramLabel = "FILE",
      description = "A file from 'ductus train calibration'.")
  @Nullable Path calibration;

  String id() {
    return method.equals("paper") ? "style-encoder" : method;
  }

  Options options() {
    Options all = new Options(options);
    return calibration == null ? all : all.with("calibration", calibration);
  }

  /** Returns the detector with its reference. Evidence takes time, so ask only if it is shown. */
  Detector detector(Toolkit kit, boolean evidence, Consumer<String> warnings) {
    boolean explains =
        kit.descriptors(Kind.DETECTOR).stream()
            .filter(descriptor -> descriptor.id().equals(id()))
            .flatMap(descriptor -> descriptor.options().stream())
            .anyMatch(option -> option.name().equals("evidence"));
    Detector detector =
        kit.detector(id(), evidence || !explains ? options() : options().with("evidence", 0));
    return reference == null ? detector : detector.withReference(read(reference, warnings));
  }

  /** Returns a detector for a batch, which is its own reference unless it has or refuses one. */
  Detector forBatch(Toolkit kit, List<Problem> problems, boolean alone, Consumer<String> warnings) {
    Detector detector = detector(kit, false, warnings);
    return alone || reference != null
        ? detector
        : detector.withReference(Verifier.referenceOf(problems));
  }

  private static Corpus read(Path reference, Consumer<String> warnings) {
    return PanVerification.holdsProblems(reference)
        ? Verifier.referenceOf(PanVerification.read(reference, warnings))
        : CorpusFiles.readReference(reference, warnings).corpus();
  }
}
