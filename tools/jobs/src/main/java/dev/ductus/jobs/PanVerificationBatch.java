package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Score;
import dev.ductus.formats.PanVerification;
import dev.ductus.formats.PanVerification.Problem;
import dev.ductus.jobs.BatchReport.Row;
import dev.ductus.jobs.internal.Verifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Answers a batch of PAN's verification problems. They share one answer, so they are one item. */
record PanVerificationBatch(AuthorshipCase parts, boolean alone, Consumer<String> warnings) {
  private static final int MOST_NAMED = 5;

  Verification.Answers run(Batch given) {
    List<String> failures = new ArrayList<>();
    List<Problem> problems = PanVerification.read(given.input, failures::add);
    Detector detector = Verifier.terse(parts.kit, Verifier.forPan(parts.kit, parts.method));
    Batch batch =
        DetectorBatch.dependingOn(given, detector.provenance(), parts.writers())
            .dependingOn("alone=" + alone, List.of())
            .withListener(row -> {});
    BatchRunner runner = new BatchRunner(batch);
    runner.inputs().stream()
        .filter(file -> !PanVerification.belongs(file, batch.input))
        .forEach(file -> runner.skip(file, "has no place in PAN's layout"));
    Path file = batch.output.resolve(PanVerification.answersName(batch.input));
    BatchReport report =
        runner.run(
            List.of(new BatchRunner.Item(batch.input, file)),
            folder -> {
              String answers = PanVerification.format(file, answer(detector, problems));
              return BatchRunner.Answer.of(answers.getBytes(UTF_8), "", List.of());
            });
    for (Row row : report.rows()) {
      row.failure().ifPresent(Throwables::throwIfUnchecked);
      if (row.outcome() == BatchReport.Outcome.SKIPPED) {
        warnings.accept(row.input() + ": " + row.summary() + "; skipped");
      }
    }
    int unanswered = Collections.frequency(PanVerification.answers(file).values(), 0.5);
    return new Verification.Answers(file, problems.size(), unanswered, failures);
  }

  private Map<String, Double> answer(Detector plain, List<Problem> problems) {
    Detector detector = plain;
    if (parts.reference != null) {
      detector = plain.withReference(parts.reference.corpus());
    } else if (!alone) {
      detector = plain.withReference(Verifier.referenceOf(problems));
    }
    List<Detection> detections = Verifier.run(detector, problems, parts.kit.settings());
    Map<String, Double> answers = new LinkedHashMap<>();
    Map<String, List<String>> warned = new LinkedHashMap<>();
    for (int i = 0; i < problems.size(); i++) {
      String id = problems.get(i).id();
      Score score = detections.get(i).score(Verifier.KNOWN);
      answers.put(id, Verifier.answer(score));
      if (score instanceof Score.Abstention abstention) {
        warnings.accept(id + ": no answer. " + abstention.reason());
      }
      for (String warning : detections.get(i).warnings()) {
        warned.computeIfAbsent(warning, first -> new ArrayList<>()).add(id);
      }
    }
    warned.forEach(
        (warning, ids) -> warnings.accept(DisplayText.some(ids, MOST_NAMED) + ": " + warning));
    return answers;
  }
}
