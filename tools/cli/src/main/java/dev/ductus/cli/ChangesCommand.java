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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus changes}. */
@AutoService(Subcommand.class)
@Command(
    name = "changes",
    description = "Finds whether several people wrote a text, and where.",
    footer = "%nExample: ductus changes essay.docx --html essay.html")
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

  @Option(names = "--html", paramLabel = "FILE", description = "Save the text coloured by writer.")
  @Nullable Path html;

  @Option(names = "--layout", paramLabel = "pan|files", description = "What kind of folder -i is.")
  Batch.@Nullable Layout layout;

  @Mixin ChangeOptions options = new ChangeOptions();

  @Override
  protected int run(Toolkit kit) {
    if (input == null && output == null && layout == null) {
      return single(kit);
    }
    if (input == null || output == null || file != null || html != null) {
      throw new BadInputException("A batch takes both -i DIR and -o DIR, and no FILE or --html");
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
    BatchReport report = job.detect(batch.withLayout(found));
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
    ChangeDetection job = ChangeDetection.of(kit, options.options());
    return options.reference.isEmpty() ? job : job.withReference(files().author(options.reference));
  }

  private int single(Toolkit kit) {
    ChangeDetectionReport report = job(kit).detect(open(file));
    String name = report.text().name();
    report.detection().warnings().forEach(warning -> warn(name + ": " + warning));
    report.findings().abstention().ifPresent(reason -> warn(name + ": abstained: " + reason));
    if (html != null) {
      save(html, report.toHtml());
    }
    show(report, report::toText);
    return OK;
  }
}
