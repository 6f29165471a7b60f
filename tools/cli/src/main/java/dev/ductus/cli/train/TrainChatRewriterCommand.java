package dev.ductus.cli.train;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.models.LanguageModel;
import dev.ductus.models.Model;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.training.Tuning;
import dev.ductus.training.rewriting.ChatRewriterRecipe;
import dev.ductus.training.rewriting.CivilPairs;
import dev.ductus.training.rewriting.RewriteExample;
import dev.ductus.training.rewriting.WrittenExamples;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus train chat-rewriter}. */
@AutoService(Subcommand.class)
@Command(
    name = "chat-rewriter",
    description =
        "Trains one adapter of a chat model to paraphrase and to change style. Run it again to"
            + " resume after a kill.",
    showDefaultValues = true)
public final class TrainChatRewriterCommand extends TrainingCommand {
  @Option(
      names = "--pairs",
      paramLabel = "FILE",
      description = "Lines of a task, a source and its targets, with tabs between.")
  List<Path> tables = new ArrayList<>();

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The folder of public sets. Adds the shipped rewriter's examples.")
  @Nullable Path data;

  @Option(names = "-o", required = true, paramLabel = "DIR", description = "Where to write.")
  Path output;

  @Option(names = "--base", paramLabel = "NAME|DIR", description = "The chat model to adapt.")
  String base = LanguageModel.DEFAULT;

  @Option(names = "--from", paramLabel = "DIR", description = "An earlier run to carry on from.")
  @Nullable Path from;

  @Option(names = "--freeze", paramLabel = "N", description = "Freeze the lowest N layers.")
  int freeze = 12;

  @Option(names = "--lora", paramLabel = "RANK", description = "The rank of the LoRA factors.")
  int rank = 16;

  @Option(names = "--epochs", paramLabel = "X", description = "Passes over the examples.")
  double epochs = 1;

  @Option(names = "--batch-size", paramLabel = "N", description = "Sources in a step.")
  int batchSize = 12;

  @Option(names = "--learning-rate", paramLabel = "X", description = "The peak rate.")
  double learningRate = 0.001;

  @Option(names = "--bf16", description = "Compute in bfloat16: fast with AMX or on a GPU.")
  boolean bf16;

  @Override
  protected int run(Toolkit kit) {
    spare(base, output);
    if (from != null) {
      spare(from.toString(), output);
    }
    if (data == null && tables.isEmpty()) {
      throw new BadInputException("Give --pairs FILE, or --data DIR");
    }
    ChatRewriterRecipe recipe =
        new ChatRewriterRecipe(new Tuning(freeze, rank), epochs, batchSize, learningRate, bf16);
    List<RewriteExample> examples = new ArrayList<>();
    tables.forEach(table -> examples.addAll(RewriteExample.fromTable(read(table))));
    if (data != null) {
      examples.addAll(WrittenExamples.all(kit.settings().seed()));
      examples.addAll(CivilPairs.sample(new StyleCorpora(data), kit));
    }
    Adapter start = from == null ? Adapter.NONE : Adapter.read(from.resolve(Adapter.FILE));
    ChatRewriterRecipe.Report report =
        recipe.train(Model.load(kit, base), start, examples, output, kit.settings());
    if (json) {
      print(new ObjectMapper().valueToTree(report));
    } else {
      out().print(report.summary());
    }
    return OK;
  }
}
