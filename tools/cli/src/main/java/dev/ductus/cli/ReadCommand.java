package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.documents.Omission;
import dev.ductus.jobs.ProseReport;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code ductus read}. */
@AutoService(Subcommand.class)
@Command(
    name = "read",
    description = "Shows the prose that the other commands see in a file, and what they leave out.",
    footer = "%nExample: ductus read reply.eml")
public final class ReadCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "FILE", description = "The file; - is standard input.")
  @Nullable Path file;

  @Override
  protected int run(Toolkit kit) {
    DocumentFile input = open(file);
    if (json) {
      out().print(new ProseReport(input).toJson() + "\n");
      return OK;
    }
    for (Omission omission : input.omissions()) {
      err().println("Left out, as " + omission.kind() + ":");
      omission
          .text()
          .lines()
          .forEach(line -> err().println("  | " + ReportPrinter.printable(line)));
    }
    printText(input.document().text() + "\n");
    return OK;
  }
}
