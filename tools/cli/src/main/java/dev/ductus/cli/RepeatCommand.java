package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.jobs.CaseRecord;
import dev.ductus.jobs.ChangeRecord;
import dev.ductus.jobs.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
  @Parameters(paramLabel = "RECORD", description = "A file from --record.")
  Path file;

  @Override
  protected int run(Toolkit kit) {
    Optional<ChangeRecord> changes = ChangeRecord.read(file);
    if (changes.isPresent()) {
      ChangeRecord.Repetition again = changes.get().repeat(kit, files());
      return tell(again, again.differences());
    }
    CaseRecord.Repetition again = CaseRecord.read(file).repeat(kit, files());
    return tell(again, again.differences());
  }

  private int tell(Report again, List<String> differences) {
    if (json) {
      out().print(again.toJson() + "\n");
    } else if (differences.isEmpty()) {
      out().println("Repeated: the inputs, models and results are those of the record.");
    } else {
      differences.forEach(difference -> out().println("Differs: " + difference));
    }
    return differences.isEmpty() ? OK : FAILED;
  }
}
