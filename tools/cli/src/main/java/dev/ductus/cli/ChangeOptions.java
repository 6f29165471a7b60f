package dev.ductus.cli;

import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import dev.ductus.jobs.InputFiles;
import dev.ductus.jobs.OperatorName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The style-change detector's options, for the commands that run it. */
public final class ChangeOptions {
  private static final Set<String> METHODS = Set.of("stack", "classic", "paper");

  @Option(names = "--unit", paramLabel = "paragraph|sentence", description = "What has one writer.")
  @Nullable String unit;

  @Option(
      names = "--topic",
      paramLabel = "varied|similar|same|unknown",
      description = "How the topic moves when the writer changes.")
  @Nullable String topic;

  @Option(names = "--method", paramLabel = "stack|classic|paper", description = "How to judge.")
  @Nullable String method;

  @Option(
      names = "--false-alarms",
      paramLabel = "RATE",
      description = "The share of texts by one writer that may be flagged; 0.05 unless given.")
  @Nullable Double falseAlarms;

  @Option(
      names = "--reference",
      paramLabel = "PATH",
      description = "Texts like this one, each by one writer, to learn from.")
  List<Path> reference = new ArrayList<>();

  @Option(names = "--several", description = "Assume several writers, and only find the changes.")
  boolean several;

  @Option(
      names = "--typography",
      description = "Count quotes, dashes and spacing: the text is as typed.")
  boolean typography;

  @Option(names = "--ignore-typography", description = "Ignore them even in PAN's problems.")
  boolean ignoreTypography;

  @Option(names = "--model", paramLabel = "DIR", description = "From 'ductus train changes'.")
  @Nullable Path model;

  @Option(names = "--member", paramLabel = "NAME|DIR", description = "A voter in the paper method.")
  List<String> members = new ArrayList<>();

  @Option(names = "--similarity", paramLabel = "NAME|DIR", description = "Its override's model.")
  @Nullable String similarity;

  @Option(names = "--threshold", paramLabel = "COSINE", description = "Its override's threshold.")
  @Nullable Double threshold;

  @Spec CommandSpec own;

  /** Returns how many of these options the user gave. */
  public long given() {
    return own.options().stream().filter(o -> !o.originalStringValues().isEmpty()).count();
  }

  /** Returns the detector that {@code --method} names, if that is none of our methods. */
  public Optional<Detector> stranger(Toolkit kit) {
    if (method == null || METHODS.contains(method.toLowerCase(Locale.ROOT))) {
      return Optional.empty();
    }
    OperatorName name = OperatorName.parse(method);
    if (given() > 1) {
      throw new BadInputException(
          "'" + name.id() + "' takes its options as --method ID:KEY=VALUE,...");
    }
    return Optional.of(kit.detector(name.id(), name.options()));
  }

  /** Returns the detector for whole documents. */
  public Detector detector(Toolkit kit, InputFiles files) {
    Detector detector = kit.detector("changes", options());
    return reference.isEmpty()
        ? detector
        : detector.withReference(Corpus.of("reference", files.author(reference)));
  }

  /** Returns the detector for a class that is to be its own reference, as a batch has it. */
  public Detector forClasses(Toolkit kit) {
    return kit.detector("changes", options().with("mixed", 0.2));
  }

  /** Returns the detector for PAN's problems. The user's unit and topic prevail over these. */
  public Detector forLines(Toolkit kit, Enum<?> usualUnit, Enum<?> usualTopic) {
    if (!reference.isEmpty() || falseAlarms != null) {
      throw new BadInputException(
          "PAN's problems get no verdict, so --reference and --false-alarms do not apply");
    }
    Options usual = Options.of("unit", usualUnit).with("topic", usualTopic).with("lines", true);
    return kit.detector("changes", over(usual));
  }

  Options options() {
    return over(Options.NONE);
  }

  private Options over(Options usual) {
    if (typography && ignoreTypography) {
      throw new BadInputException("Give --typography or --ignore-typography, not both");
    }
    Options options = usual.with("several", several);
    options = with(options, "typography", (typography || ignoreTypography) ? typography : null);
    options = with(options, "unit", unit == null ? null : unit.toLowerCase(Locale.ROOT));
    options = with(options, "topic", topic == null ? null : topic.toLowerCase(Locale.ROOT));
    options = with(options, "method", method);
    options = with(options, "false-alarms", falseAlarms);
    options = with(options, "model", model);
    options = with(options, "members", members.isEmpty() ? null : String.join("+", members));
    options = with(options, "similarity", similarity);
    return with(options, "threshold", threshold);
  }

  private static Options with(Options options, String name, @Nullable Object value) {
    return value == null ? options : options.with(name, value);
  }
}
