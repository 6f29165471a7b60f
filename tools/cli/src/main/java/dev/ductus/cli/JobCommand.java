package dev.ductus.cli;

import dev.ductus.jobs.InputFiles;
import dev.ductus.jobs.Report;
import java.util.function.Supplier;

/** A command that hands its files to a job, and prints the job's report. */
abstract class JobCommand extends Subcommand {
  final InputFiles files() {
    return InputFiles.of(limitedReader(), this::warn).withOpener(this::open);
  }

  /** Prints the report's JSON if that was asked for, and otherwise these lines. */
  final void show(Report report, Supplier<String> lines) {
    out().print(json ? report.toJson() + "\n" : lines.get());
  }
}
