package dev.ductus.cli;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import dev.ductus.detectors.changes.model.Topic;
import dev.ductus.detectors.changes.model.Unit;
import dev.ductus.formats.KnownTexts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The style-change detector's options, for the commands that run it. */
final class ChangeOptions {
  private static final Set<String> METHODS = Set.of("stack", "classic", "paper");

  @Option(names = "--unit", paramLabel = "paragraph|sentence", description = "What has one writer.")
  @Nullable Unit unit;

  @Option(
      names = "--topic",
      paramLabel = "varied|similar|same|unknown",
      description = "How the topic moves when the writer changes.")
  @Nullable Topic topic;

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
      description = "Your own texts, each by one writer, on which that rate is to hold.")
  List<Path> reference = new ArrayList<>();

  @Option(names = "--several", description = "Assume several writers, and only find the changes.")
  boolean several;

  @Option(names = "--ignore-typography", description = "Normalise quotes, dashes and spacing.")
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
  long given() {
    return own.options().stream().filter(o -> !o.originalStringValues().isEmpty()).count();
  }

  /** Returns the detector that {@code --method} names, if that is none of our methods. */
  Optional<Detector> stranger(Toolkit kit) {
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
  Detector detector(Toolkit kit, Consumer<String> warnings) {
    Detector detector = kit.detector("changes", options(Unit.PARAGRAPH, Topic.UNKNOWN));
    if (reference.isEmpty()) {
      return detector;
    }
    Author texts = KnownTexts.read(reference, warnings);
    return detector.withReference(Corpus.of("reference", texts));
  }

  /** Returns the detector for PAN's problems. The user's unit and topic prevail over these. */
  Detector forLines(Toolkit kit, Unit usualUnit, Topic usualTopic) {
    if (!reference.isEmpty() || falseAlarms != null) {
      throw new BadInputException(
          "PAN's problems get no verdict, so --reference and --false-alarms do not apply");
    }
    return kit.detector("changes", options(usualUnit, usualTopic).with("lines", true));
  }

  private Options options(Unit usualUnit, Topic usualTopic) {
    Options options =
        Options.of("unit", name(unit == null ? usualUnit : unit))
            .with("topic", name(topic == null ? usualTopic : topic))
            .with("several", several)
            .with("typography", !ignoreTypography);
    options = with(options, "method", method);
    options = with(options, "false-alarms", falseAlarms);
    options = with(options, "model", model);
    options = with(options, "members", members.isEmpty() ? null : String.join("+", members));
    options = with(options, "similarity", similarity);
    return with(options, "threshold", threshold);
  }

  static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static Options with(Options options, String name, @Nullable Object value) {
    return value == null ? options : options.with(name, value);
  }
}
