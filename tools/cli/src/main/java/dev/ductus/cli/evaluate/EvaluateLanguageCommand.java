package dev.ductus.cli.evaluate;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.language.LanguageEvaluation;
import dev.ductus.formats.Folders;
import dev.ductus.formats.Treebank;
import dev.ductus.language.en.Morphology;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus evaluate language}. */
@AutoService(Subcommand.class)
@Command(name = "language", description = "Scores sentences, tokens, tags and inflection.")
public final class EvaluateLanguageCommand extends EvaluationCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "PATH",
      description = "A CoNLL-U file, or a treebank's folder with a *test.conllu.")
  Path data;

  @Option(
      names = "--answers",
      paramLabel = "FILE",
      description = "Score another system's CoNLL-U instead.")
  @Nullable Path answers;

  @Override
  protected int run(Toolkit kit) {
    List<Path> files = Folders.files(data);
    Path test =
        files.stream()
            .filter(file -> files.size() == 1 || file.toString().endsWith("test.conllu"))
            .findFirst()
            .orElseThrow(() -> new BadInputException(data + ": holds no *test.conllu"));
    Map<String, Double> scores =
        answers == null
            ? LanguageEvaluation.run(Treebank.read(test), kit.analyzer(), Morphology.of(kit))
            : LanguageEvaluation.ofAnswers(Treebank.read(test), Treebank.read(answers));
    if (json) {
      print(new ObjectMapper().valueToTree(scores));
    } else {
      scores.forEach((name, score) -> out().printf(Locale.ROOT, "%-28s %.3f%n", name, score));
    }
    return OK;
  }
}
