package dev.ductus.cli.train;

import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.authorship.AuthoredText;
import dev.ductus.evaluation.authorship.ShippedCalibration;
import dev.ductus.evaluation.authorship.VerificationTrials;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.PanVerification;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command {@code train verifier}. */
@AutoService(Subcommand.class)
@Command(name = "verifier", description = "Learns the built-in fusion weights and calibrations.")
public final class TrainVerifierCommand extends TrainingCommand {
  @Option(
      names = "--pan",
      required = true,
      paramLabel = "DIR",
      description = "PAN problems with their truth.")
  Path pan;

  @Option(
      names = "--sets",
      split = ",",
      paramLabel = "PREFIX",
      description = "The ids' prefixes, one for each genre.")
  List<String> sets = List.of("");

  @Option(
      names = "--without",
      paramLabel = "DIR",
      description = "Remove texts that these problems have.")
  @Nullable Path without;

  @Option(
      names = "--posts",
      required = true,
      paramLabel = "PATH",
      description = "The corpus of 'train reference'.")
  Path posts;

  @Option(
      names = "--novels",
      paramLabel = "PATH",
      description = "Each corpus of novels of 'train writers'.")
  List<Path> novels = new ArrayList<>();

  @Option(names = "--addresses", paramLabel = "PATH", description = "Its corpus of speeches.")
  List<Path> addresses = new ArrayList<>();

  @Option(
      names = "--method",
      split = ",",
      required = true,
      paramLabel = "ID",
      description = "The methods.")
  List<String> methods;

  @Option(
      names = "--brief",
      description = "For a slow method: 60 problems of each set, 500 words a side, and no lineups.")
  boolean brief;

  @Option(
      names = "-o",
      required = true,
      paramLabel = "DIR",
      description = "Gets a file for each method.")
  Path output;

  @Override
  protected int run(Toolkit kit) {
    VerificationTrials all = VerificationTrials.read(pan, false, seed, this::warn);
    if (without != null) {
      all = all.without(PanVerification.read(without, this::warn));
    }
    ShippedCalibration recipe = new ShippedCalibration(kit);
    for (String prefix : sets) {
      recipe.addProblems("PAN " + prefix, all.startingWith(prefix));
    }
    recipe.addPosts("posts", byAuthor(posts));
    addresses.forEach(path -> recipe.addAddresses(path.toString(), byAuthor(path)));
    novels.forEach(path -> recipe.addNovels(path.toString(), byAuthor(path)));
    for (String method : methods) {
      OutputFiles.write(
          output.resolve(method + ".json"),
          recipe.train(method, brief, err()::println),
          List.of(posts));
    }
    return OK;
  }

  private Map<String, List<AuthoredText>> byAuthor(Path corpus) {
    return AuthoredText.byAuthor(CorpusFiles.read(corpus, this::warn), false);
  }
}
