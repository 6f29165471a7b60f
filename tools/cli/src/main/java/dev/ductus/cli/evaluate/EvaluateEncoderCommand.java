package dev.ductus.cli.evaluate;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.cli.EncoderChoice;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.encoder.AuthorSplit;
import dev.ductus.evaluation.encoder.EncoderEvaluation;
import dev.ductus.evaluation.encoder.Measurement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ductus evaluate encoder}. */
@AutoService(Subcommand.class)
@Command(name = "encoder", description = "Measures whether an encoder follows style or content.")
public final class EvaluateEncoderCommand extends EvaluationCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "PATH",
      description = "Posts, STEL's files or PAN style-change folders. May be repeated.")
  List<Path> data = new ArrayList<>();

  @Option(
      names = "--split",
      split = ",",
      paramLabel = "train|dev|test",
      description = "Which authors of the posts to use (default: test).")
  List<AuthorSplit> splits = new ArrayList<>(List.of(AuthorSplit.TEST));

  @Mixin EncoderChoice encoder = new EncoderChoice();

  @Override
  protected int run(Toolkit kit) {
    EncoderEvaluation evaluation =
        new EncoderEvaluation(encoder.embedder(kit).encoder(), kit.settings());
    List<Measurement> figures = new ArrayList<>();
    data.forEach(path -> figures.addAll(evaluation.on(path, splits)));
    if (json) {
      print(new ObjectMapper().valueToTree(Map.of("figures", figures)));
    } else {
      out().print(Measurement.table(figures));
    }
    return OK;
  }
}
