package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.jobs.Detecting;
import dev.ductus.jobs.DetectionReport;
import dev.ductus.jobs.Lines;
import dev.ductus.jobs.OperatorName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus detect}. */
@AutoService(Subcommand.class)
@Command(
    name = "detect",
    description = "Runs any detector.",
    footer = "%nExample: ductus detect burrows-delta note.txt --known letters/")
public final class DetectCommand extends JobCommand {
  @Parameters(index = "0", paramLabel = "ID[:KEY=VALUE,...]", description = "The detector.")
  String id;

  @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "The text.")
  @Nullable Path file;

  @Option(
      names = {"--known", "--author"},
      paramLabel = "PATH",
      description = "One writer's texts or profile.")
  List<Path> known = new ArrayList<>();

  @Mixin LineOptions lines = new LineOptions();

  @Option(names = "-i", paramLabel = "DIR", description = "A folder of texts to do as a batch.")
  @Nullable Path input;

  @Option(names = "-o", paramLabel = "DIR", description = "Where the batch's answers go.")
  @Nullable Path output;

  @Override
  boolean isBatch() {
    return input != null;
  }

  @Override
  protected int run(Toolkit kit) {
    Detecting plain = Detecting.of(kit, OperatorName.parse(id));
    Detecting job = known.isEmpty() ? plain : plain.withKnown(files().author(known));
    if (input != null || output != null) {
      if (input == null || output == null || file != null || lines.given()) {
        throw new BadInputException("A batch takes both -i and -o, and neither FILE nor --lines");
      }
      return summarise(job.detect(batch(kit, input, output, null)));
    }
    if (lines.given()) {
      var printer =
          new LinePrinter<DetectionReport>(
              this,
              answer -> announce(answer.report(), json || answer.layout() == Lines.Layout.JSONL),
              report -> (json ? report.toJson() : report.toRow()) + "\n");
      job.detectLines(lines.open(this, file), printer);
      return printer.status(OK);
    }
    DetectionReport report = job.detect(open(file));
    announce(report, json);
    show(report, report::toText);
    return OK;
  }

  private void announce(DetectionReport report, boolean asJson) {
    report.detection().warnings().forEach(this::warn);
    if (asJson && report.detection().abstained()) {
      warn(report.toRow());
    }
  }
}
