package dev.ductus.cli.evaluate;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Pipeline;
import dev.ductus.Result;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.evaluation.transfer.StyleJudge;
import dev.ductus.evaluation.transfer.TransferEvaluation;
import dev.ductus.evaluation.transfer.TransferEvaluation.Estimate;
import dev.ductus.evaluation.transfer.TransferEvaluation.Item;
import dev.ductus.jobs.OperatorName;
import dev.ductus.neural.store.ModelStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus evaluate transfer}. */
@AutoService(Subcommand.class)
@Command(
    name = "transfer",
    description = "Scores any system's rewrites by 3ST's measures, with 95%% bootstrap intervals.",
    footer =
        "%nThe first run fits a judge to CoLA, which takes minutes, and keeps it with the models.")
public final class EvaluateTransferCommand extends EvaluationCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "DIR",
      description =
          "Holds cola, and the style's sets: jigsaw and paradetox, pavlick-formality, or yelp.")
  Path data;

  @Option(
      names = "--to",
      paramLabel = "STYLE",
      description = "civil (the default), formal, informal, positive or negative.")
  StyleJudge target = StyleJudge.CIVIL;

  @Option(
      names = "--sources",
      paramLabel = "FILE",
      description = "A sentence a line; by default the style's test set.")
  @Nullable Path sources;

  @Option(
      names = "--outputs",
      paramLabel = "FILE",
      description = "Their rewrites; by default Ductus's own.")
  @Nullable Path outputs;

  @Option(
      names = "--method",
      paramLabel = "ID[:KEY=VALUE,...]",
      description = "Score this transformer instead, such as a plug-in's.")
  @Nullable String method;

  @Option(names = "--first", paramLabel = "N", description = "Score only the first N sentences.")
  int limit = Integer.MAX_VALUE;

  @Override
  protected int run(Toolkit kit) throws IOException {
    if (method != null && outputs != null) {
      throw new BadInputException("Give --method or --outputs, not both");
    }
    StyleCorpora corpora = new StyleCorpora(data);
    List<String> all = sources == null ? corpora.testSet(target) : read(sources).lines();
    List<String> given = outputs == null ? all : read(outputs).lines();
    if (given.size() != all.size() || limit < 1) {
      throw new BadInputException(
          limit < 1
              ? "--first must be at least 1"
              : "%s: has %d lines for %d sources".formatted(outputs, given.size(), all.size()));
    }
    List<String> before = all.subList(0, Math.min(limit, all.size()));
    List<String> after = outputs == null ? rewrite(kit, before) : given.subList(0, before.size());
    Path judge =
        Files.createDirectories(ModelStore.of(kit.settings()).directory())
            .resolve("cola-judge-2.safetensors");
    report(TransferEvaluation.of(target, before, after, corpora, judge, kit));
    return OK;
  }

  private List<String> rewrite(Toolkit kit, List<String> sentences) {
    OperatorName name =
        OperatorName.parse(method == null ? target.name().toLowerCase(Locale.ROOT) : method);
    Pipeline pipeline = Pipeline.of(kit.transformer(name.id(), name.options()));
    return pipeline.applyAll(sentences.stream().map(Document::of).toList()).stream()
        .map(Result::text)
        .toList();
  }

  private void report(TransferEvaluation evaluation) {
    Map<String, Estimate> measures = new LinkedHashMap<>();
    measures.put("content", evaluation.estimate(Item::content, seed));
    measures.put("fluency", evaluation.estimate(item -> item.fluent() ? 1 : 0, seed));
    measures.put("attribute", evaluation.estimate(item -> item.styled() ? 1 : 0, seed));
    measures.put("changed", evaluation.estimate(item -> item.changed() ? 1 : 0, seed));
    measures.put("aggregate", evaluation.estimate(Item::aggregate, seed));
    if (json) {
      Map<String, Object> all = new LinkedHashMap<>(measures);
      all.put("sentences", evaluation.items());
      print(new ObjectMapper().valueToTree(all));
      return;
    }
    out().print(evaluation.items().size() + " sentences\n");
    measures.forEach(
        (name, e) ->
            out()
                .printf(
                    Locale.ROOT,
                    "%-10s %5.1f  (%.1f to %.1f)\n",
                    name,
                    e.mean(),
                    e.low(),
                    e.high()));
  }
}
