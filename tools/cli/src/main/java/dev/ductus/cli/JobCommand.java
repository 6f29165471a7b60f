package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.jobs.InputFiles;
import dev.ductus.jobs.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** A command that hands its files to a job, and prints the job's report. */
abstract class JobCommand extends Subcommand {
  final InputFiles files() {
    return InputFiles.of(inputs().reader(), this::warn).withOpener(this::open);
  }

  /** Prints the report's JSON if that was asked for, and otherwise these lines. */
  final void show(Report report, Supplier<String> lines) {
    out().print(json ? report.toJson() + "\n" : lines.get());
  }

  /** Lists the items that failed, and returns the exit status. */
  final int listFailures(List<String> failures) {
    failures.forEach(failure -> err().println("failed: " + failure));
    return failures.isEmpty() ? OK : SOME_ITEMS_FAILED;
  }

  final int answerAll(Toolkit kit, Path from, Path to, Function<DocumentFile, Report> job) {
    return new BatchRun(this, kit.settings())
        .overFolder(
            from,
            to,
            file -> ".json",
            file -> Optional.of((job.apply(file).toJson() + "\n").getBytes(UTF_8)));
  }
}
