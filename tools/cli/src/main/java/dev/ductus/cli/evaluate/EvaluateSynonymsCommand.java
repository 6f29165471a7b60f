package dev.ductus.cli.evaluate;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.masking.SynonymEvaluation;
import dev.ductus.formats.Folders;
import dev.ductus.jobs.OperatorName;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus evaluate synonyms}. */
@AutoService(Subcommand.class)
@Command(name = "synonyms", description = "Scores a transformer's substitutes on Swords.")
public final class EvaluateSynonymsCommand extends EvaluationCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "PATH",
      description = "Swords' JSON file.")
  Path data;

  @Option(names = "--method", paramLabel = "ID[:KEY=VALUE,...]", description = "Any transformers.")
  List<String> methods = List.of("synonyms", "wordnet");

  @Override
  protected int run(Toolkit kit) {
    Path file =
        Folders.files(data).stream()
            .findFirst()
            .orElseThrow(() -> new BadInputException(data + ": holds no file"));
    MeasureRows rows = new MeasureRows(this);
    for (String method : methods) {
      OperatorName name = OperatorName.parse(method);
      rows.add(
          method, SynonymEvaluation.run(kit, kit.transformer(name.id(), name.options()), file));
    }
    return OK;
  }
}
