package dev.ductus.cli.evaluate;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.Detector;
import dev.ductus.Toolkit;
import dev.ductus.cli.ChangeOptions;
import dev.ductus.cli.Subcommand;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.evaluation.changes.ChangesEvaluation;
import dev.ductus.evaluation.changes.ClassEvaluation;
import dev.ductus.evaluation.changes.DocumentSplicer;
import dev.ductus.evaluation.changes.LabelledDocument;
import dev.ductus.evaluation.changes.PanSet;
import dev.ductus.evaluation.changes.SpliceSource;
import dev.ductus.evaluation.encoder.Measurement;
import dev.ductus.formats.StyleChangeProblem;
import dev.ductus.jobs.InputFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ductus evaluate changes}. */
@AutoService(Subcommand.class)
@Command(
    name = "changes",
    description = "Scores style-change detection on PAN's problems, or on spliced essays.",
    footer = "%n--method also takes any detector, such as a plug-in's, as ID[:KEY=VALUE,...].",
    showDefaultValues = true)
public final class EvaluateChangesCommand extends EvaluationCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "DIR",
      description = "PAN's problems with their truth, or a folder for each author.")
  Path data;

  @Option(
      names = {"--answers", "--solutions"},
      paramLabel = "DIR",
      description = "Score another system's solution-problem-X.json.")
  @Nullable Path solutions;

  @Option(names = "--documents", paramLabel = "N", description = "The most documents of each kind.")
  int limit = 1000;

  @Option(names = "--words", split = ",", paramLabel = "N", description = "The essays' lengths.")
  List<Integer> words = List.of(500);

  @Option(
      names = "--class",
      paramLabel = "N",
      description = "Score classes of so many essays, each its own reference.")
  @Nullable Integer size;

  @Option(names = "--classes", paramLabel = "N", description = "How many such classes to draw.")
  int classes = 1;

  @Option(
      names = "--machine",
      paramLabel = "PATH",
      description = "Texts by models, to paste into a class's essays.")
  @Nullable Path machine;

  @Mixin ChangeOptions options = new ChangeOptions();

  @Override
  protected int run(Toolkit kit) {
    if (limit < 1 || words.stream().anyMatch(length -> length < 1)) {
      throw new BadInputException("--documents and --words must be at least 1");
    }
    if (solutions != null && options.given() > 0) {
      throw new BadInputException(
          "--answers are scored as they are, so no option of a detector applies");
    }
    if (solutions != null && !Files.isDirectory(solutions)) {
      throw new BadInputException(solutions + ": is not a folder of solution-problem-X.json");
    }
    Set<String> warned = new HashSet<>();
    ChangesEvaluation evaluation =
        new ChangesEvaluation(
            kit.settings().progress(),
            warning -> {
              if (warned.add(warning)) {
                warn(warning);
              }
            });
    boolean pan =
        solutions != null
            || (Files.isDirectory(data) && !StyleChangeProblem.folders(data).isEmpty());
    List<Measurement> figures =
        size != null
            ? classes(kit, size)
            : pan ? problems(kit, evaluation) : essays(kit, evaluation);
    if (json) {
      print(new ObjectMapper().valueToTree(Map.of("figures", figures)));
    } else {
      out().print(Measurement.table(figures));
    }
    return OK;
  }

  private List<Measurement> problems(Toolkit kit, ChangesEvaluation evaluation) {
    List<PanSet> sets = PanSet.under(data);
    boolean split = sets.stream().anyMatch(PanSet::isHeldOut);
    List<Measurement> figures = new ArrayList<>();
    for (PanSet set : sets.stream().filter(set -> !split || set.isHeldOut()).toList()) {
      Path place = data.relativize(set.folder());
      String name = place.toString().isEmpty() ? "problems" : place.toString();
      if (solutions != null) {
        // PAN keeps the answers to easy/test in easy.
        Path folder = solutions.resolve(place);
        folder = Files.isDirectory(folder) ? folder : folder.resolveSibling("");
        figures.add(evaluation.solutions(name, set, folder, limit));
      } else {
        List<LabelledDocument> documents = set.read().stream().limit(limit).toList();
        Granularity unit = PanSet.unitOf(Lists.transform(documents, LabelledDocument::units));
        Detector detector =
            options.stranger(kit).orElseGet(() -> options.forLines(kit, unit, set.topic()));
        figures.addAll(evaluation.boundaries(name, detector, documents));
      }
    }
    return figures;
  }

  private List<Measurement> classes(Toolkit kit, int essays) {
    if (essays < 1 || classes < 1) {
      throw new BadInputException("--class and --classes must be at least 1");
    }
    List<SpliceSource> models =
        machine == null ? List.of() : SpliceSource.read(machine, kit.analyzer());
    return new ClassEvaluation(SpliceSource.read(data, kit.analyzer()), models, seed)
        .run(options.forClasses(kit)::withReference, essays, classes);
  }

  private List<Measurement> essays(Toolkit kit, ChangesEvaluation evaluation) {
    Detector detector =
        options
            .stranger(kit)
            .orElseGet(() -> options.detector(kit, InputFiles.standard(this::warn)));
    DocumentSplicer splicer = new DocumentSplicer(SpliceSource.read(data, kit.analyzer()), seed);
    List<Measurement> figures = new ArrayList<>();
    words.forEach(length -> figures.addAll(evaluation.essays(detector, splicer, length, limit)));
    if (figures.isEmpty()) {
      throw new BadInputException(data + ": holds no text that is long enough for --words");
    }
    return figures;
  }
}
