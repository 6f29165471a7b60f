package dev.ductus.cli;

import dev.ductus.BadInputException;
import dev.ductus.jobs.BatchReport;
import dev.ductus.jobs.BatchReport.Outcome;
import dev.ductus.jobs.BatchReport.Row;
import java.io.PrintStream;
import java.util.Locale;

/** Tells a person how a batch goes, and how it ended. */
record BatchPrinter(PrintStream err) {
  void itemDone(Row row) {
    row.warnings()
        .forEach(
            warning ->
                err.println(ReportPrinter.printable("warning: " + row.input() + ": " + warning)));
    row.failure()
        .ifPresent(
            e ->
                err.println(
                    "failed: "
                        + (e instanceof BadInputException
                            ? ""
                            : ReportPrinter.printable(row.input() + ": "))
                        + ReportPrinter.explain(e)));
  }

  /** Prints a row for each file and the totals, and returns the exit status. */
  int summarise(BatchReport report) {
    for (Row row : report.rows()) {
      err.println(
          ReportPrinter.printable(
              "%-8s  %s%s%s"
                  .formatted(
                      row.outcome().name().toLowerCase(Locale.ROOT),
                      row.input(),
                      row.answer().map(path -> " -> " + path).orElse(""),
                      row.summary().isEmpty() || row.failure().isPresent()
                          ? ""
                          : ": " + row.summary())));
    }
    long kept = report.count(Outcome.KEPT);
    long withheld = report.count(Outcome.WITHHELD);
    long failed = report.count(Outcome.FAILED);
    long skipped = report.count(Outcome.SKIPPED);
    err.println(
        "Answered %d of %d"
                .formatted(report.count(Outcome.ANSWERED) + kept, report.rows().size() - skipped)
            + (kept == 0 ? "" : " (" + kept + " in an earlier run)")
            + (withheld == 0 ? "" : "; " + withheld + " withheld")
            + (failed == 0 ? "" : "; " + failed + " failed")
            + (skipped == 0 ? "" : "; " + skipped + " skipped"));
    return failed > 0
        ? Subcommand.SOME_ITEMS_FAILED
        : withheld > 0 ? Subcommand.WITHHELD : Subcommand.OK;
  }
}
