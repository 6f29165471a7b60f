package dev.ductus.cli;

import dev.ductus.Options;
import dev.ductus.jobs.OperatorName;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose and set up an authorship detector. */
public final class AuthorshipOptions {
  public static final String DEFAULT = "authorship";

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
  public @Nullable Path reference;

  @Option(
      names = "--calibration",
      paramLabel = "FILE",
      description = "A file from 'ductus train calibration'.")
  @Nullable Path calibration;

  public OperatorName name() {
    Options all = new Options(options);
    return new OperatorName(
        method, calibration == null ? all : all.with("calibration", calibration));
  }
}
