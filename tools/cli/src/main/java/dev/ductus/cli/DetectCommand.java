package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.auto.service.AutoService;
import com.google.common.collect.Lists;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Toolkit;
import dev.ductus.formats.KnownTexts;
import dev.ductus.formats.TextFile;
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
@Command(name = "detect", description = "Runs any detector.")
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

  @Override
  int run(Toolkit kit) {
    OperatorName name = OperatorName.parse(id);
    Detector detector = kit.detector(name.id(), name.options());
    if (!known.isEmpty()) {
      detector = detector.fit(Corpus.of("known", KnownTexts.read(known, this::warn)));
    }
    TextFile input = read(file);
    List<Document> documents =
        lines ? input.lines().stream().map(Document::of).toList() : List.of(input.document());
    for (List<Document> batch : Lists.partition(documents, BATCH)) {
      List<Detection> detections = detector.detectAll(batch);
      for (int i = 0; i < batch.size(); i++) {
        show(detections.get(i), batch.get(i));
      }
    }
    return OK;
  }

  private void show(Detection detection, Document document) {
    detection.warnings().forEach(this::warn);
    String scores =
        detection.scores().entrySet().stream()
            .map(entry -> entry.getKey() + " " + Reports.words(entry.getValue()))
            .map(Reports::printable)
            .collect(Collectors.joining(lines ? "\t" : "\n"));
    if (json) {
      ObjectNode root =
          JsonNodeFactory.instance.objectNode().put("abstained", detection.abstained());
      ObjectNode values = root.putObject("scores");
      detection.scores().forEach((label, score) -> values.set(label, Reports.value(score)));
      root.set("evidence", Reports.evidence(detection.evidence(), document.text()));
      detection.warnings().forEach(root.putArray("warnings")::add);
      print(root);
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
}
