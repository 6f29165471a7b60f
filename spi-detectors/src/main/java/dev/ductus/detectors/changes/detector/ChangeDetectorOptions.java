package dev.ductus.detectors.changes.detector;

import dev.ductus.BadInputException;
import dev.ductus.Option;
import dev.ductus.Options;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.detectors.changes.model.ModelFile;
import dev.ductus.detectors.changes.model.TopicPrior;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The detector's options, parsed and checked against each other. */
record ChangeDetectorOptions(
    ChangeMethod method,
    Granularity unit,
    TopicPrior topic,
    double falseAlarms,
    double mixed,
    boolean several,
    boolean lines,
    boolean typography,
    Optional<Path> model,
    List<String> members,
    String similarity,
    double threshold) {
  private enum Typography {
    AUTO,
    TRUE,
    FALSE
  }

  private static final Option<ChangeMethod> METHOD =
      Option.choice("method", ChangeMethod.STACK, "How boundaries are judged.");
  private static final Option<Granularity> UNIT =
      Option.choice("unit", Granularity.PARAGRAPH, "What is taken to have one writer.");
  private static final Option<TopicPrior> TOPIC =
      Option.choice("topic", TopicPrior.UNKNOWN, "How the topic moves when the writer changes.");
  private static final Option<Double> FALSE_ALARMS =
      Option.number(
          "false-alarms",
          0.05,
          0.001,
          0.5,
          "The share of texts by one writer that may be flagged.");
  private static final Option<Double> MIXED =
      Option.number(
          "mixed", 0, 0, 0.3, "The greatest share of the reference that has several writers.");
  private static final Option<Boolean> SEVERAL =
      Option.flag("several", false, "Assume several writers, and only find where they change.");
  private static final Option<Boolean> LINES =
      Option.flag(
          "lines", false, "As in PAN: each line is a unit, and every boundary is answered.");
  private static final Option<Typography> TYPOGRAPHY =
      Option.choice(
          "typography",
          Typography.AUTO,
          "Count quotes, dashes and spacing; auto does with 'lines'.");
  private static final Option<Optional<Path>> MODEL =
      Option.path("model", "A folder from 'ductus train changes'.");
  private static final Option<List<String>> MEMBERS =
      Option.names("members", "The paper's pair classifiers: shipped names, or trained folders.");
  private static final Option<String> SIMILARITY =
      Option.text("similarity", "", "The paper's similarity model: a hub name, or a folder.");
  private static final Option<Double> THRESHOLD =
      Option.number("threshold", -1, -1, 1, "The paper's similarity threshold; -1 for the fitted.");

  static Option<?>[] all() {
    return new Option<?>[] {
      METHOD,
      UNIT,
      TOPIC,
      FALSE_ALARMS,
      MIXED,
      SEVERAL,
      LINES,
      TYPOGRAPHY,
      MODEL,
      MEMBERS,
      SIMILARITY,
      THRESHOLD
    };
  }

  static ChangeDetectorOptions of(Options options) {
    ChangeMethod method = options.get(METHOD);
    Typography typography = options.get(TYPOGRAPHY);
    ChangeDetectorOptions choices =
        new ChangeDetectorOptions(
            method,
            options.get(UNIT),
            options.get(TOPIC),
            options.get(FALSE_ALARMS),
            options.get(MIXED),
            options.get(SEVERAL) || options.get(LINES) || method == ChangeMethod.PAPER,
            options.get(LINES),
            typography == Typography.AUTO ? options.get(LINES) : typography == Typography.TRUE,
            options.get(MODEL),
            options.get(MEMBERS),
            options.get(SIMILARITY),
            options.get(THRESHOLD));
    if (method != ChangeMethod.PAPER
        && !(choices.members.isEmpty()
            && choices.similarity.isEmpty()
            && choices.threshold == -1)) {
      throw new BadInputException("Members, similarity and threshold are for the method 'paper'");
    }
    choices.model.ifPresent(folder -> check(folder, method));
    return choices;
  }

  private static void check(Path folder, ChangeMethod method) {
    Stream<ModelFile<?>> files =
        method == ChangeMethod.PAPER
            ? Stream.of(ModelFile.PAPER)
            : Stream.of(
                ModelFile.CLASSIC,
                ModelFile.PASSAGES,
                ModelFile.MACHINE,
                ModelFile.VERDICT,
                ModelFile.NEURAL);
    if (files.noneMatch(file -> file.isIn(folder))) {
      throw new BadInputException(
          folder + ": holds no model for this method from 'ductus train changes'");
    }
  }
}
