package dev.ductus.cli.train;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.encoder.AuthorSplit;
import dev.ductus.evaluation.encoder.ContentControl;
import dev.ductus.evaluation.encoder.Measurement;
import dev.ductus.formats.OutputFiles;
import dev.ductus.training.encoder.EncoderRecipe;
import dev.ductus.training.encoder.EncoderReport;
import dev.ductus.training.encoder.EncoderTask;
import dev.ductus.training.encoder.EncoderTraining;
import dev.ductus.training.encoder.FineTuning;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code ductus train encoder}. */
@AutoService(Subcommand.class)
@Command(
    name = "encoder",
    description = "Trains a style encoder; with --classic, from surface habits alone.")
public final class TrainEncoderCommand extends TrainingCommand {
  enum Method {
    HEAD,
    PAPER
  }

  @Spec CommandSpec spec;

  @Option(
      names = "--data",
      required = true,
      paramLabel = "PATH",
      description = "Posts, or PAN style-change folders. May be repeated.")
  List<Path> data = new ArrayList<>();

  @Option(names = "-o", required = true, paramLabel = "DIR", description = "Where to write it.")
  Path output = Path.of("");

  @Option(
      names = "--method",
      paramLabel = "head|paper",
      description = "A head over habits and a frozen base (default), or the whole base tuned.")
  Method method = Method.HEAD;

  @Option(
      names = "--task",
      paramLabel = "contrastive|triplet|logistic",
      description = "The loss (default: logistic; paper: triplet).")
  @Nullable EncoderTask task;

  @Option(
      names = "--control",
      paramLabel = "conversation|domain|none",
      description = "What another author's text shares with the anchor (default: conversation).")
  ContentControl control = ContentControl.CONVERSATION;

  @Option(
      names = "--base",
      paramLabel = "NAME|DIR",
      description = "The pretrained model (default: ${DEFAULT-VALUE}).")
  String base = "FacebookAI/roberta-base";

  @Option(
      names = "--layers",
      paramLabel = "N",
      description = "How many of its layers to use (default: 4; paper: all).")
  @Nullable Integer layers;

  @Option(
      names = "--epochs",
      paramLabel = "N",
      description = "Passes over the data (default: 3; paper: 4).")
  @Nullable Integer epochs;

  @Option(
      names = "--triplets",
      paramLabel = "N",
      description = "The most from each set of posts (default: 20000; paper: 210000).")
  @Nullable Integer triplets;

  @Option(
      names = "--restyled",
      paramLabel = "N",
      description = "Restyled pairs for each dimension (default: 500; paper: 0).")
  @Nullable Integer restyled;

  @Option(
      names = "--held-out",
      paramLabel = "SHARE",
      description = "The PAN documents and restyled pairs kept for scores (default: 0.15).")
  double heldOut = 0.15;

  @Option(
      names = "--split",
      paramLabel = "dev|test",
      description = "Which authors of the posts give the scores (default: dev).")
  AuthorSplit split = AuthorSplit.DEV;

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description = "Keeps a frozen base's states, to resume or to train again quickly.")
  @Nullable Path cache;

  @Override
  protected int run(Toolkit kit) {
    spare(base, output);
    boolean paper = method == Method.PAPER;
    if (paper && (classic || cache != null)) {
      throw new BadInputException("--method paper tunes a model, so takes no --classic or --cache");
    }
    EncoderRecipe recipe =
        new EncoderRecipe(
            data,
            requireNonNullElse(task, paper ? EncoderTask.TRIPLET : EncoderTask.LOGISTIC),
            control,
            base,
            requireNonNullElse(layers, paper ? Integer.MAX_VALUE : 4),
            requireNonNullElse(epochs, paper ? 4 : 3),
            requireNonNullElse(triplets, paper ? 210_000 : 20_000),
            requireNonNullElse(restyled, paper ? 0 : 500),
            heldOut,
            split,
            Optional.ofNullable(cache));
    EncoderReport report =
        paper ? FineTuning.run(recipe, output, kit) : EncoderTraining.run(recipe, output, kit);
    String command =
        "ductus " + String.join(" ", spec.commandLine().getParseResult().originalArgs());
    OutputFiles.write(output.resolve("CARD.md"), report.card(command), data);
    err().printf("Learned from %d examples and wrote %s%n", report.examples(), output);
    if (json) {
      print(new ObjectMapper().valueToTree(Map.of("figures", report.scores())));
    } else if (report.scores().isEmpty()) {
      warn("too little data was kept back to score the encoder");
    } else {
      out().print(Measurement.table(report.scores()));
    }
    return OK;
  }
}
