package dev.ductus.jobs;

import dev.ductus.BadInputException;
import dev.ductus.Deadline;
import dev.ductus.Provenance;
import dev.ductus.documents.DocumentFile;
import dev.ductus.jobs.internal.KnownWriters;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs {@code changes} on a folder of ordinary files, and saves the answers and the pages. */
final class ClassBatch {
  private final ChangeDetection job;
  private final Batch batch;
  private final SortedMap<Path, DocumentFile> essays = new TreeMap<>();
  private final Map<Path, ChangeDetectionReport> reports = new ConcurrentHashMap<>();

  private ClassBatch(ChangeDetection job, Batch batch) {
    this.job = job;
    this.batch = batch;
  }

  static BatchReport run(
      ChangeDetection job, Batch batch, Optional<Consumer<ChangeRecord>> record) {
    return new ClassBatch(job, batch).run(record);
  }

  private BatchReport run(Optional<Consumer<ChangeRecord>> record) {
    List<Path> files = new BatchRunner(batch).inputs();
    files.stream().filter(Files::isRegularFile).forEach(this::read);
    ClassJudge judge = new ClassJudge(job, essays);
    List<KnownWriters> learnt =
        Stream.concat(judge.job.setup.reference.stream(), job.setup.known.stream()).toList();
    Batch planned =
        DetectorBatch.dependingOn(batch, judge.job.detector.provenance(), learnt)
            .dependingOn(
                judge.sharing(), job.setup.roster.map(r -> r.reads(files)).orElse(List.of()));
    BatchRunner runner = new BatchRunner(planned);
    List<BatchRunner.Item> items = runner.files(file -> ".json");
    List<Path> pages =
        Stream.concat(
                Stream.of(ClassPage.HTML, ClassPage.CSV).map(batch.output::resolve),
                files.stream().map(this::pageOf))
            .toList();
    runner.check(items, job.setup.pages ? pages : List.of());
    judge.learn();
    BatchReport report = runner.run(items, file -> answer(judge, file));

    // An earlier run's page must not outlive its answer.
    pages.forEach(runner::retract);
    if (job.setup.pages || record.isPresent()) {
      SortedMap<Path, ChangeDetectionReport> all = new TreeMap<>();
      for (BatchReport.Row row : report.rows()) {
        if (row.answer().isPresent()) {
          all.put(row.input(), reportOf(judge, row.input()));
        }
      }
      if (job.setup.pages) {
        savePages(runner, all, report);
      }
      Provenance provenance = judge.job.detector.provenance();
      record.ifPresent(sink -> sink.accept(ChangeRecord.of(job, provenance, true, all.values())));
    }
    return report;
  }

  private void read(Path file) {
    try {
      essays.put(file, batch.timed(() -> batch.open(file)));
    } catch (BadInputException | Deadline.ExceededException | OutOfMemoryError e) {
      // It is read again in its turn, and its row then says why it failed.
    }
  }

  private BatchRunner.Answer answer(ClassJudge judge, Path file) {
    ChangeDetectionReport report = reportOf(judge, file);
    return DetectorBatch.answer(report.text(), report.detection(), report, report.verdict());
  }

  private ChangeDetectionReport reportOf(ClassJudge judge, Path file) {
    ChangeDetectionReport report = reports.get(file);
    if (report == null) {
      DocumentFile essay = essays.get(file);
      report = judge.judge(file, essay == null ? batch.open(file) : essay);
      reports.put(file, report);
    }
    return report;
  }

  private Path pageOf(Path file) {
    return batch.output.resolve(batch.input.relativize(file) + ".html");
  }

  private void savePages(
      BatchRunner runner, Map<Path, ChangeDetectionReport> all, BatchReport report) {
    all.forEach((file, one) -> runner.save(pageOf(file), one.toHtml(file)));
    ClassPage page = new ClassPage(batch.input, all, report);
    runner.save(batch.output.resolve(ClassPage.HTML), page.toHtml());
    runner.save(batch.output.resolve(ClassPage.CSV), page.toCsv());
  }
}
