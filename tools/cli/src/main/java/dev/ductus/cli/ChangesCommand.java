package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.jobs.ChangeDetection;
import dev.ductus.jobs.ChangeDetectionReport;
import dev.ductus.jobs.InputFiles;
import java.nio.file.Files;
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

  @Mixin ChangeOptions options = new ChangeOptions();

  @Override
  int run(Toolkit kit) {
    if (input == null && output == null) {
      return single(kit);
    }
    if (input == null || output == null || file != null || html != null) {
      throw new BadInputException("A batch takes both -i DIR and -o DIR, and no FILE or --html");
    }
    ChangeDetection job = job(kit);
    if (isBatch()) {
      return answerAll(kit, input, output, text -> announced(job.detect(text)));
    }
    options.refuseVerdict();
    ChangeDetection.Solutions solutions = job.solve(input, output, files());
    show(solutions, () -> "");
    return listFailures(solutions.failures());
  }

  @Override
  boolean isBatch() {
    return input != null
        && Files.isDirectory(input)
        && !InputFiles.list(input).isEmpty()
        && !ChangeDetection.holdsProblems(input);
  }

  private ChangeDetection job(Toolkit kit) {
    ChangeDetection job = ChangeDetection.of(kit, options.options());
    return options.reference.isEmpty() ? job : job.withReference(files().author(options.reference));
  }

  private ChangeDetectionReport announced(ChangeDetectionReport report) {
    String name = report.text().name();
    report.detection().warnings().forEach(warning -> warn(name + ": " + warning));
    report.findings().abstention().ifPresent(reason -> warn(name + ": abstained: " + reason));
    return report;
  }

  private int single(Toolkit kit) {
    ChangeDetectionReport report = announced(job(kit).detect(open(file)));
    if (html != null) {
      save(html, report.toHtml());
    }
    show(report, report::toText);
    return OK;
  }
}
