package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.jobs.CaseRecord;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The command {@code repeat}. */
@AutoService(Subcommand.class)
@Command(
    name = "repeat",
    description =
        "Runs a recorded case again, from the same working folder. Exits 1 if an input, a model or"
            + " a result differs.")
public final class RepeatCommand extends JobCommand {
  @Parameters(paramLabel = "RECORD", description = "A file from --record of verify or attribute.")
  Path file;

  @Override
  protected int run(Toolkit kit) {
    CaseRecord.Repetition again = CaseRecord.read(file).repeat(kit, files());
    if (json) {
      out().print(again.toJson() + "\n");
    } else if (again.repeated()) {
      out().println("Repeated: the inputs, models and results are those of the record.");
    } else {
      again.differences().forEach(difference -> out().println("Differs: " + difference));
    }
    return again.repeated() ? OK : FAILED;
  }
}
