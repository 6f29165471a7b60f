package dev.ductus.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.auto.service.AutoService;
import dev.ductus.Score;
import dev.ductus.Toolkit;
import dev.ductus.formats.KnownTexts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus score}. */
@AutoService(Subcommand.class)
@Command(
    name = "score",
    description = "Compares a text with its rewrite by any metric.",
    footer = "%nExample: ductus score content letter.txt masked.txt")
public final class ScoreCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "ID[:KEY=VALUE,...]", description = "The metric.")
  String id;

  @Parameters(index = "1", paramLabel = "BEFORE", description = "The text's file.")
  Path before;

  @Parameters(index = "2", paramLabel = "AFTER", description = "The rewrite's file.")
  Path after;

  @Option(names = "--author", paramLabel = "PATH", description = "The writer's texts or profile.")
  List<Path> known = new ArrayList<>();

  @Override
  int run(Toolkit kit) {
    OperatorName name = OperatorName.parse(id);
    Score score =
        kit.metric(name.id(), name.options())
            .fit(KnownTexts.read(known, inputs()))
            .score(open(before).document(), open(after).document());
    if (json) {
      ObjectNode root = JsonNodeFactory.instance.objectNode();
      root.set("score", Reports.value(score));
      root.put("abstained", score.asDouble().isEmpty());
      if (score instanceof Score.Abstention abstention) {
        root.put("reason", abstention.reason());
      }
      print(root);
    } else {
      out().println(Reports.words(score));
    }
    return OK;
  }
}
