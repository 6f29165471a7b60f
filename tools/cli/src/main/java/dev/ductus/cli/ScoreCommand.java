package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.jobs.OperatorName;
import dev.ductus.jobs.Scoring;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus score}. */
@AutoService(Subcommand.class)
@Command(
    name = "score",
    description = "Compares a text with its rewrite by any metric.",
    footer = "%nExample: ductus score content letter.txt masked.txt")
public final class ScoreCommand extends JobCommand {
  @Parameters(index = "0", paramLabel = "ID[:KEY=VALUE,...]", description = "The metric.")
  String id;

  @Parameters(index = "1", paramLabel = "BEFORE", description = "The text's file.")
  Path before;

  @Parameters(index = "2", paramLabel = "AFTER", description = "The rewrite's file.")
  Path after;

  @Option(names = "--author", paramLabel = "PATH", description = "The writer's texts or profile.")
  List<Path> known = new ArrayList<>();

  @Mixin LineOptions lines = new LineOptions();

  @Override
  protected int run(Toolkit kit) {
    Scoring job = Scoring.of(kit, OperatorName.parse(id)).withAuthor(files().author(known));
    if (lines.given()) {
      var printer =
          new LinePrinter<Scoring.Comparison>(
              this, pair -> {}, pair -> json ? pair.toJson() + "\n" : pair.toText());
      job.scoreLines(lines.open(this, before), lines.open(this, after), printer);
      return printer.status(OK);
    }
    Scoring.Comparison comparison = job.score(open(before), open(after));
    show(comparison, comparison::toText);
    return OK;
  }
}
