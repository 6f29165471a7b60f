package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.auto.service.AutoService;
import com.google.common.collect.Lists;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.KnownTexts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus detect}. */
@AutoService(Subcommand.class)
@Command(
    name = "detect",
    description = "Runs any detector.",
    footer = "%nExample: ductus detect burrows-delta note.txt --known letters/")
public final class DetectCommand extends Subcommand {
  private static final int BATCH = 64;

  @Parameters(index = "0", paramLabel = "ID[:KEY=VALUE,...]", description = "The detector.")
  String id;

  @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "The text.")
  @Nullable Path file;

  @Option(
      names = {"--known", "--author"},
      paramLabel = "PATH",
      description = "One writer's texts or profile.")
  List<Path> known = new ArrayList<>();

  @Option(names = "--lines", description = "Treat each line as a text.")
  boolean lines;

  @Option(names = "-i", paramLabel = "DIR", description = "A folder of texts to do as a batch.")
  @Nullable Path input;

  @Option(names = "-o", paramLabel = "DIR", description = "Where the batch's answers go.")
  @Nullable Path output;

  @Override
  boolean isBatch() {
    return input != null;
  }

  @Override
  int run(Toolkit kit) {
    Detector detector = detector(kit);
    if (input != null || output != null) {
      if (input == null || output == null || file != null || lines) {
        throw new BadInputException("A batch takes both -i and -o, and neither FILE nor --lines");
      }
      return new BatchRun(this, kit.settings())
          .toJson(
              input,
              output,
              text -> toJson(detector.detect(text.document()), new CodePoints(text)));
    }
    if (!lines) {
      DocumentFile text = open(file);
      show(detector.detect(text.document()), new CodePoints(text));
      return OK;
    }
    List<String> all = read(file).lines();
    int done = 0;
    for (List<String> group : Lists.partition(all, BATCH)) {
      List<Detection> detections = detector.detectAll(group.stream().map(Document::of).toList());
      for (int i = 0; i < group.size(); i++) {
        show(detections.get(i), new CodePoints(group.get(i)));
      }
      done += group.size();
      kit.settings().progress().update("Detecting", done, all.size());
    }
    return OK;
  }

  private Detector detector(Toolkit kit) {
    OperatorName name = OperatorName.parse(id);
    Detector detector = kit.detector(name.id(), name.options());
    return known.isEmpty()
        ? detector
        : detector.fit(Corpus.of("known", KnownTexts.read(known, inputs())));
  }

  private void show(Detection detection, CodePoints offsets) {
    detection.warnings().forEach(this::warn);
    String scores =
        detection.scores().entrySet().stream()
            .map(entry -> entry.getKey() + " " + Reports.words(entry.getValue()))
            .map(Reports::printable)
            .collect(Collectors.joining(lines ? "\t" : "\n"));
    if (json) {
      print(toJson(detection, offsets));
      if (detection.abstained()) {
        warn(scores);
      }
      return;
    }
    out().print(scores + "\n");
    if (!lines) {
      detection
          .evidence()
          .forEach(item -> out().println("  " + Reports.printable(item.description())));
    }
  }

  private static ObjectNode toJson(Detection detection, CodePoints offsets) {
    ObjectNode root = JsonNodeFactory.instance.objectNode().put("abstained", detection.abstained());
    ObjectNode values = root.putObject("scores");
    detection.scores().forEach((label, score) -> values.set(label, Reports.value(score)));
    root.set("evidence", Reports.evidence(detection.evidence(), offsets));
    detection.warnings().forEach(root.putArray("warnings")::add);
    return root;
  }
}
