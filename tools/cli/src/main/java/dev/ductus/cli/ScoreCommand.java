package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.jobs.OperatorName;
import dev.ductus.jobs.Scoring;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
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

  @Option(names = "--lines", description = "Compare each pair of lines.")
  boolean lines;

  @Override
  protected int run(Toolkit kit) {
    Scoring job = Scoring.of(kit, OperatorName.parse(id)).withAuthor(files().author(known));
    Consumer<Scoring.Comparison> print = comparison -> show(comparison, comparison::toText);
    if (lines) {
      job.scoreLines(open(before), open(after), print);
    } else {
      print.accept(job.score(open(before), open(after)));
    }
    return OK;
  }
}
