package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.formats.StyleChangeLayout;
import dev.ductus.formats.StyleChangeProblem;
import dev.ductus.jobs.BatchReport.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Answers a batch of PAN's style-change problems, as PAN's evaluator expects. */
final class PanChangesBatch {
  private record Solution(List<Integer> changes) {}

  private final Map<Path, Detector> detectors = new HashMap<>();
  private final Map<Path, Path> targets = new LinkedHashMap<>();
  private final Set<String> warned = ConcurrentHashMap.newKeySet();

  private PanChangesBatch() {}

  static BatchReport run(Toolkit kit, Options given, Batch batch) {
    PanChangesBatch problems = new PanChangesBatch();
    List<Path> folders = StyleChangeProblem.foldersOrFail(batch.input);
    Batch planned = batch;
    for (Path folder : folders) {
      Options options = optionsFor(folder, given);
      planned = planned.dependingOn(options.toString(), List.of());
      Detector detector = kit.detector("changes", options);
      Path place = batch.output.resolve(StyleChangeLayout.placeOf(folder, batch.input, folders));
      for (Path file : StyleChangeProblem.files(folder)) {
        problems.detectors.put(file, detector);
        problems.targets.put(file, place.resolve(StyleChangeProblem.solutionName(file)));
      }
    }
    return problems.run(planned);
  }

  /** Unless the user says, the lines tell the unit and the folder's level tells the topic. */
  private static Options optionsFor(Path folder, Options given) {
    Map<String, String> all = new HashMap<>(given.values());
    all.computeIfAbsent(
        "unit",
        unset ->
            StyleChangeProblem.unitOf(
                Lists.transform(
                    StyleChangeLayout.readable(StyleChangeProblem.files(folder)),
                    StyleChangeProblem::units)));
    all.putIfAbsent("topic", StyleChangeProblem.topicOf(folder));
    return new Options(all).with("lines", true);
  }

  private BatchReport run(Batch batch) {
    BatchRunner runner = new BatchRunner(batch);
    List<BatchRunner.Item> items = new ArrayList<>();
    for (Path file : runner.inputs()) {
      Path target = targets.get(file);
      if (target != null) {
        items.add(new BatchRunner.Item(file, target));
      } else if (!StyleChangeLayout.isTruth(file)) {
        runner.skip(file, "is not one of PAN's problems");
      }
    }
    List<Row> rows = runner.run(items, this::solve).rows();
    BatchLedger ledger = new BatchLedger(batch.output);
    return new BatchReport(
        rows.stream().map(row -> row.failure().isPresent() ? fill(row, ledger) : row).toList());
  }

  private BatchRunner.Answer solve(Path file) {
    StyleChangeProblem problem = StyleChangeProblem.read(file);
    Detection detection =
        Objects.requireNonNull(detectors.get(file))
            .detect(StyleChangeProblem.document(problem.units()));
    List<Integer> changes =
        ChangeDetectionReport.bits(detection.details(ChangeReport.class).orElseThrow());
    return BatchRunner.Answer.of(
        solution(changes, problem.lineFeeds()),
        "a change at %d of %d boundaries"
            .formatted(Collections.frequency(changes, 1), problem.lineFeeds()),
        detection.warnings().stream().filter(warned::add).toList());
  }

  /**
   * PAN scores no level that lacks a file, so a problem that failed gets "no change" throughout.
   */
  private Row fill(Row failed, BatchLedger ledger) {
    Path target = Objects.requireNonNull(targets.get(failed.input()));
    ledger.save(target, solution(List.of(), StyleChangeProblem.lineFeeds(failed.input())), "none");
    return new Row(
        failed.input(),
        failed.outcome(),
        Optional.of(target),
        failed.summary(),
        failed.warnings(),
        failed.failure());
  }

  /** PAN wants an answer for each line feed, even one that ends the file. */
  private static byte[] solution(List<Integer> changes, int lineFeeds) {
    List<Integer> padded = new ArrayList<>(changes);
    padded.addAll(Collections.nCopies(lineFeeds - changes.size(), 0));
    return (Json.write(new Solution(padded)) + "\n").getBytes(UTF_8);
  }
}
