package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.auto.service.AutoService;
import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Toolkit;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.documents.DocumentFile;
import dev.ductus.evaluation.changes.PanSet;
import dev.ductus.formats.Folders;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.StyleChangeProblem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus changes}. */
@AutoService(Subcommand.class)
@Command(
    name = "changes",
    description = "Finds whether several people wrote a text, and where.",
    footer = "%nExample: ductus changes essay.docx --html essay.html")
public final class ChangesCommand extends Subcommand {
  private static final int PROBLEMS_AT_ONCE = 64;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "The text, or - for standard input.")
  @Nullable Path file;

  @Option(
      names = "-i",
      paramLabel = "DIR",
      description = "A batch: PAN's problem-X.txt, or any folder of texts.")
  @Nullable Path input;

  @Option(names = "-o", paramLabel = "DIR", description = "Where the batch's solutions go.")
  @Nullable Path output;

  @Option(names = "--html", paramLabel = "FILE", description = "Save the text coloured by writer.")
  @Nullable Path html;

  @Mixin ChangeOptions options = new ChangeOptions();

  private final Set<String> warned = new HashSet<>();
  private int solved;
  private int failed;

  @Override
  int run(Toolkit kit) {
    if (input == null && output == null) {
      return single(kit);
    }
    if (input == null || output == null || file != null || html != null) {
      throw new BadInputException("A batch takes both -i DIR and -o DIR, and no FILE or --html");
    }
    if (isBatch()) {
      Detector detector = options.detector(kit, this::warn);
      return new BatchRun(this, kit.settings())
          .toJson(input, output, text -> examine(detector, text).json());
    }
    if (Files.exists(output) && !Files.isDirectory(output)) {
      throw new BadInputException(output + ": is a file; name a folder to write to");
    }
    for (PanSet set : PanSet.under(input)) {
      solve(kit, set, output.resolve(input.relativize(set.folder())));
    }
    if (json) {
      print(JsonNodeFactory.instance.objectNode().put("solved", solved).put("failed", failed));
    }
    return failed == 0 ? OK : SOME_ITEMS_FAILED;
  }

  @Override
  boolean isBatch() {
    return input != null
        && Files.isDirectory(input)
        && !Folders.files(input).isEmpty()
        && StyleChangeProblem.folders(input).isEmpty();
  }

  private ChangeView examine(Detector detector, DocumentFile text) {
    ChangeView view = new ChangeView(text, detector.detect(text.document()));
    view.detection().warnings().forEach(warning -> warn(text.name() + ": " + warning));
    view.report().abstention().ifPresent(reason -> warn(text.name() + ": abstained: " + reason));
    return view;
  }

  private int single(Toolkit kit) {
    ChangeView view = examine(options.detector(kit, this::warn), open(file));
    if (html != null) {
      save(html, ChangesPage.of(view).html());
    }
    if (json) {
      print(view.json());
    } else {
      out().print(view.words());
    }
    return OK;
  }

  private void solve(Toolkit kit, PanSet set, Path folder) {
    List<StyleChangeProblem> problems = new ArrayList<>();
    for (Path path : StyleChangeProblem.files(set.folder())) {
      try {
        problems.add(StyleChangeProblem.read(path));
      } catch (BadInputException e) {
        err().println("failed: " + e.getMessage());
        failed++;
      }
    }
    Detector detector =
        options.forLines(
            kit, PanSet.unitOf(Lists.transform(problems, StyleChangeProblem::units)), set.topic());
    int done = 0;
    for (List<StyleChangeProblem> slice : Lists.partition(problems, PROBLEMS_AT_ONCE)) {
      List<Detection> detections =
          detector.detectAll(slice.stream().map(p -> PanSet.document(p.units())).toList());
      for (int i = 0; i < slice.size(); i++) {
        write(slice.get(i), detections.get(i), folder);
      }
      done += slice.size();
      kit.settings().progress().update(set.folder().toString(), done, problems.size());
    }
  }

  private void write(StyleChangeProblem problem, Detection detection, Path folder) {
    detection.warnings().stream().filter(warned::add).forEach(this::warn);
    ObjectNode solution = JsonNodeFactory.instance.objectNode();
    ArrayNode changes = solution.putArray("changes");
    detection
        .details(ChangeReport.class)
        .orElseThrow()
        .changes()
        .forEach(c -> changes.add(c ? 1 : 0));
    Path target = folder.resolve("solution-problem-" + problem.id() + ".json");
    OutputFiles.write(target, solution + "\n", List.of(problem.file()));
    solved++;
  }
}
