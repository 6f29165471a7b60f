package dev.ductus.cli;

import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.Format;
import dev.ductus.jobs.Batch;
import dev.ductus.jobs.BatchReport;
import dev.ductus.jobs.EditingJob;
import dev.ductus.jobs.Release;
import dev.ductus.jobs.RewriteReport;
import dev.ductus.jobs.Rewriting;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands that rewrite a text share: its input, its locks and how a report is shown. */
abstract class RewritingCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "FILE", description = "The text; - is standard input.")
  @Nullable Path file;

  @Option(names = "--protect", paramLabel = "PHRASE", description = "Never change this phrase.")
  String[] protect = {};

  @Option(
      names = "--strict",
      description = "Also withhold any partial or refused rewrite, or one of unknown risk.")
  boolean strict;

  @Option(names = "--allow-partial", description = "Release a draft that would be withheld.")
  boolean allowPartial;

  @Option(names = "-i", paramLabel = "DIR", description = "A folder of texts to do as a batch.")
  @Nullable Path folder;

  @Option(
      names = "-o",
      paramLabel = "PATH",
      description = "The file to write, in the input's format; or a batch's folder.")
  @Nullable Path output;

  @Option(names = "--html", paramLabel = "FILE", description = "Save a side-by-side report.")
  @Nullable Path html;

  /** Says on standard error what this command alone reports. */
  void explain(RewriteReport report) {}

  /** Returns what to do about a text that was withheld. */
  String advice(RewriteReport report) {
    return "Have a person reword it";
  }

  @Override
  final boolean isBatch() {
    return folder != null;
  }

  /** Rewrites the file, standard input, its lines or the folder, and returns the exit status. */
  final int apply(Toolkit kit, Rewriting job, LineOptions lines) {
    if (lines.given()) {
      return applyToLines(job, lines);
    }
    return isBatch() ? applyToFolder(job, batch(kit, null)) : applyToFile(job);
  }

  final Batch batch(Toolkit kit, Batch.@Nullable Layout layout) {
    if (folder == null || output == null || file != null || html != null) {
      throw new BadInputException("A batch takes both -i and -o, and neither FILE nor --html");
    }
    return batch(kit, folder, output, layout);
  }

  final <J extends EditingJob<J, ?>> int applyToFolder(J job, Batch batch) {
    BatchReport report = json ? configured(job).applyAsJson(batch) : configured(job).apply(batch);
    int status = summarise(report);
    if (report.count(BatchReport.Outcome.WITHHELD) > 0) {
      tell("ductus: Reword the withheld texts, and run again with --resume. " + toRelease());
    }
    return status;
  }

  final <J extends EditingJob<J, ?>> int applyToFile(J job) {
    return applyToFile(job, EditingJob::apply);
  }

  final <J extends EditingJob<J, ?>> int applyToFile(
      J job, BiFunction<J, DocumentFile, RewriteReport> work) {
    J configured = configured(job);
    DocumentFile input = open(file);
    if (output != null) {
      configured.checkTarget(input, output);
    }
    RewriteReport report = work.apply(configured, input);
    int status = announce(report, input.warnings());
    if (status == OK && output != null) {
      report.save(output);
    }
    if (status == OK && html != null) {
      save(html, report.toHtml());
    }
    if (json) {
      out().print(report.toJson() + "\n");
    } else if (status == OK && output == null) {
      show(report, input.format());
    }
    return status;
  }

  private int applyToLines(Rewriting job, LineOptions lines) {
    if (folder != null || output != null || html != null) {
      throw new BadInputException("--lines writes to standard output, without -i, -o or --html");
    }
    AtomicInteger status = new AtomicInteger(OK);
    var printer =
        new LinePrinter<RewriteReport>(
            this,
            answer -> status.accumulateAndGet(announce(answer.report(), List.of()), Math::max),
            report ->
                (json ? report.toJson() : report.text().orElse("").replace('\n', ' ')) + "\n");
    configured(job).applyToLines(lines.open(this, file), printer);
    return printer.status(status.get());
  }

  /** JSON shows the status beside the text, so its reader cannot mistake a draft for a success. */
  private <J extends EditingJob<J, ?>> J configured(J job) {
    if (strict && allowPartial) {
      throw new BadInputException("Give --strict or --allow-partial, not both");
    }
    Release usual = json || allowPartial ? Release.ALWAYS : Release.SAFE;
    return job.protecting(protect).withRelease(strict ? Release.STRICT : usual);
  }

  /** Says on standard error whatever the text itself does not show, and returns the status. */
  private int announce(RewriteReport report, List<String> said) {
    report.warnings().stream()
        .filter(warning -> !said.contains(warning))
        .forEach(warning -> warn(report.name() + ": " + warning));
    explain(report);
    report
        .withheld()
        .ifPresent(
            why ->
                tell(
                    "ductus: %s: withheld, because %s. %s. %s"
                        .formatted(report.name(), why, advice(report), toRelease())));
    return report.withheld().isPresent() ? WITHHELD : OK;
  }

  private String toRelease() {
    return "To get the draft as it is, "
        + (strict ? "give --allow-partial in place of --strict" : "add --allow-partial");
  }

  final void tell(String line) {
    err().println(ReportPrinter.printable(line));
  }

  /** A text goes out as it was saved, so that no edit means the same bytes. */
  private void show(RewriteReport report, Format read) {
    String text = report.text().orElseThrow();
    if (report.format() == Format.DOCX) {
      warn("This is the text alone. For a Word document with its formatting, add -o FILE.docx");
    }
    if (!read.isTextual()) {
      printText(text + "\n");
    } else if (Terminal.isInteractive()) {
      printText(text);
    } else {
      out().writeBytes(report.bytes().orElseThrow());
    }
  }
}
