package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.jobs.Batch;
import dev.ductus.jobs.BatchReport;
import dev.ductus.jobs.BatchReport.Outcome;
import dev.ductus.jobs.ChangeDetection;
import dev.ductus.jobs.ChangeDetectionReport;
import dev.ductus.jobs.InputFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus changes}. */
@AutoService(Subcommand.class)
@Command(
    name = "changes",
    description = "Finds passages by another writer or a chat model.",
    footer = {
      "%nExamples:",
      "  ductus changes essay.docx --html essay.html",
      "  ductus changes -i essays/ -o answers/ --pages"
    })
public final class ChangesCommand extends JobCommand {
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

  @Option(names = "--html", paramLabel = "FILE", description = "Save a page for the writer.")
  @Nullable Path html;

  @Option(names = "--layout", paramLabel = "pan|files", description = "What kind of folder -i is.")
  Batch.@Nullable Layout layout;

  @Option(names = "--alone", description = "Do not use a batch's other files as the reference.")
  boolean alone;

  @Option(names = "--pages", description = "Add a page for each file, class.html and class.csv.")
  boolean pages;

  @Option(
      names = "--known",
      arity = "1..*",
      paramLabel = "PATH",
      description = "The writer's earlier work.")
  List<Path> known = new ArrayList<>();

  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description = "For a batch: a table with the columns file and known.")
  @Nullable Path roster;

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "Save a record for 'ductus repeat'.")
  @Nullable Path record;

  @Mixin ChangeOptions options = new ChangeOptions();

  @Override
  protected int run(Toolkit kit) {
    if (input == null && output == null && layout == null && roster == null && !pages) {
      return single(kit);
    }
    if (input == null || output == null || file != null || html != null) {
      throw new BadInputException(
          "A batch takes both -i DIR and -o DIR, and no FILE or --html; --pages saves its pages");
    }
    if (record != null
        && record.toAbsolutePath().normalize().startsWith(input.toAbsolutePath().normalize())) {
      throw new BadInputException(record + ": lies among the files to judge; name another place");
    }
    ChangeDetection job = job(kit);
    Batch batch = batch(kit, input, output, layout);
    Batch.Layout found = job.layoutOf(batch);
    if (found == Batch.Layout.PAN) {
      err()
          .println(
              "Reading PAN's layout of problems, in which several writers are assumed. For ordinary"
                  + " files, add --layout files");
    } else if (layout == null
        && InputFiles.list(input).stream().anyMatch(ChangesCommand::isProblem)) {
      err().println("Reading ordinary files. For PAN's problems, add --layout pan");
    }
    Path saved = record;
    BatchReport report =
        saved == null
            ? job.detect(batch.withLayout(found))
            : job.detect(batch.withLayout(found), made -> save(saved, made.toJson()));
    if (pages) {
      err().println("The class's ranking is in " + output.resolve("class.html") + " and class.csv");
    }
    if (json && found == Batch.Layout.PAN) {
      long solved = report.count(Outcome.ANSWERED) + report.count(Outcome.KEPT);
      out().print("{\"solved\":" + solved + ",\"failed\":" + report.count(Outcome.FAILED) + "}\n");
    }
    return summarise(report);
  }

  private static boolean isProblem(Path file) {
    return String.valueOf(file.getFileName()).startsWith("problem-");
  }

  @Override
  boolean isBatch() {
    return input != null;
  }

  private ChangeDetection job(Toolkit kit) {
    if (roster != null && !known.isEmpty()) {
      throw new BadInputException("Give --known for one writer or --roster for many, not both");
    }
    ChangeDetection job = ChangeDetection.of(kit, options.options());
    job = options.reference.isEmpty() ? job : job.withReference(options.reference, files());
    job = known.isEmpty() ? job : job.withKnown(known, files());
    job = roster == null ? job : job.withRoster(roster, files());
    job = alone ? job.alone() : job;
    return pages ? job.withPages() : job;
  }

  private int single(Toolkit kit) {
    ChangeDetection job = job(kit);
    ChangeDetectionReport report = job.detect(open(file));
    String name = report.text().name();
    report.detection().warnings().forEach(warning -> warn(name + ": " + warning));
    report.findings().abstention().ifPresent(reason -> warn(name + ": abstained: " + reason));
    if (html != null) {
      save(html, file == null ? report.toHtml() : report.toHtml(file));
    }
    if (record != null) {
      save(record, job.record(report).toJson());
    }
    show(report, report::toText);
    return OK;
  }
}
