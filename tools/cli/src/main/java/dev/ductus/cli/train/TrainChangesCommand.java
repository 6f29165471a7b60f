package dev.ductus.cli.train;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.auto.service.AutoService;
import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.detectors.changes.model.BoundaryClassifier;
import dev.ductus.detectors.changes.model.BundledMembers;
import dev.ductus.detectors.changes.model.Granularity;
import dev.ductus.formats.OutputFiles;
import dev.ductus.models.Model;
import dev.ductus.models.tensor.Adapter;
import dev.ductus.training.Tuning;
import dev.ductus.training.changes.ChangesData;
import dev.ductus.training.changes.ChangesTraining;
import dev.ductus.training.changes.MemberRecipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code ductus train changes}. */
@AutoService(Subcommand.class)
@Command(
    name = "changes",
    description = "Trains the style-change detector, or with --base one pair classifier for it.",
    showDefaultValues = true)
public final class TrainChangesCommand extends TrainingCommand {
  /** What can be trained by itself. */
  enum Part {
    CLASSIC,
    VERDICT,
    STACK,
    PAPER
  }

  @Spec CommandSpec spec;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "PAN's problems; the verdict needs none.")
  List<Path> data = new ArrayList<>();

  @Option(names = "-o", required = true, paramLabel = "DIR", description = "Where to write.")
  Path output;

  @Option(
      names = "--part",
      split = ",",
      paramLabel = "classic|verdict|stack|paper",
      description = "What to train; otherwise classic, verdict if there is --prose, and stack.")
  List<Part> parts = new ArrayList<>();

  @Option(names = "--prose", paramLabel = "PATH", description = "Texts by known authors.")
  List<Path> prose = new ArrayList<>();

  @Option(names = "--reference", paramLabel = "PATH", description = "Texts to calibrate on.")
  List<Path> reference = new ArrayList<>();

  @Option(names = "--member", paramLabel = "NAME|DIR", description = "A pair classifier to use.")
  List<String> members = new ArrayList<>();

  @Option(
      names = "--member-unit",
      split = ",",
      paramLabel = "paragraph|sentence",
      description = "Where a stack uses its pair classifiers.")
  List<Granularity> memberUnits = List.of(Granularity.values());

  @Option(
      names = "--unit",
      split = ",",
      paramLabel = "paragraph|sentence",
      description = "Which of the stack's units to train; the other stays as it is.")
  List<Granularity> units = List.of(Granularity.values());

  @Option(names = "--encoder", paramLabel = "ID|NAME", description = "An encoder for the stack.")
  List<String> encoders = new ArrayList<>();

  @Option(names = "--similarity", paramLabel = "NAME|DIR", description = "The override's model.")
  String similarity = BundledMembers.SIMILARITY;

  @Option(
      names = "--boundaries",
      paramLabel = "N",
      description = "The most of each set that the stack or the vote is fitted on.")
  int boundaries = 3000;

  @Option(names = "--base", paramLabel = "NAME|DIR", description = "Train a member on this model.")
  @Nullable String base;

  @Option(names = "--from", paramLabel = "NAME|DIR", description = "A member to go on from.")
  @Nullable String from;

  @Option(names = "--layers", paramLabel = "N", description = "Use only the lowest N layers.")
  @Nullable Integer layers;

  @Option(names = "--freeze", paramLabel = "N", description = "Freeze the lowest N layers.")
  @Nullable Integer freeze;

  @Option(names = "--lora", paramLabel = "RANK", description = "0 trains the layers' own weights.")
  int rank = 16;

  @Option(names = "--window", paramLabel = "N", description = "The most tokens of a pair.")
  int window = 80;

  @Option(names = "--pairs", paramLabel = "N", description = "The most pairs to learn from.")
  int pairs = 9600;

  @Option(names = "--epochs", paramLabel = "N", description = "Passes over the pairs.")
  int epochs = 1;

  @Option(names = "--steps", paramLabel = "N", description = "Stop here, and keep the checkpoint.")
  @Nullable Integer steps;

  @Option(names = "--batch-size", paramLabel = "N", description = "Pairs in a step.")
  int batchSize = 16;

  @Option(names = "--dropout", paramLabel = "X", description = "The dropout before the head.")
  double dropout = 0.1;

  @Option(
      names = "--learning-rate",
      paramLabel = "X",
      description = "The peak rate; 0.001 with LoRA, and otherwise 0.00005.")
  @Nullable Double learningRate;

  @Override
  protected int run(Toolkit kit) {
    spare(base, output);
    spare(from, output);
    Set<Part> chosen = parts();
    Supplier<ChangesData> documents = Suppliers.memoize(() -> ChangesData.read(data));
    List<String> scores = new ArrayList<>();
    if (!data.isEmpty()) {
      int dropped = documents.get().dropped();
      scores.add(dropped + " documents were dropped for sharing text with held-out ones");
    }
    if (base != null) {
      Adapter start = from == null ? Adapter.NONE : BoundaryClassifier.adapter(kit, from);
      int learnt =
          recipe()
              .train(
                  Model.load(kit, base),
                  start,
                  documents.get(),
                  steps == null ? Integer.MAX_VALUE : steps,
                  output,
                  kit.settings());
      scores.add("member: learnt from " + learnt + " pairs");
    }
    ChangesTraining training = new ChangesTraining(kit, documents, output, scores::add);
    for (Part part : chosen) {
      switch (part) {
        case CLASSIC -> training.classic();
        case VERDICT -> training.verdict(prose, reference);
        case STACK ->
            training.stack(
                encoders.isEmpty() ? List.of(BundledMembers.SIMILARITY) : encoders,
                Maps.toMap(memberUnits, unit -> members(List.of())),
                EnumSet.copyOf(units),
                boundaries);
        case PAPER -> training.paper(members(BundledMembers.VOTERS), similarity, boundaries);
      }
    }
    writeCard(scores);
    if (json) {
      print(new ObjectMapper().valueToTree(Map.of("scores", scores)));
    } else {
      scores.forEach(out()::println);
    }
    return OK;
  }

  /** Everything that can be refused is, before hours are spent. */
  private Set<Part> parts() {
    if (Files.exists(output) && !Files.isDirectory(output)) {
      throw new BadInputException(output + ": is a file; name a folder to write to");
    }
    if (boundaries < 1) {
      throw new BadInputException("--boundaries must be at least 1, not " + boundaries);
    }
    if (base != null && !parts.isEmpty()) {
      throw new BadInputException("--base trains one member; train a --part in a run of its own");
    }
    if (base == null && from != null) {
      throw new BadInputException("--from goes on training a member, and needs its --base");
    }
    Set<Part> chosen = EnumSet.noneOf(Part.class);
    chosen.addAll(parts);
    if (base == null && parts.isEmpty()) {
      chosen.add(Part.CLASSIC);
      chosen.addAll(prose.isEmpty() ? Set.of() : Set.of(Part.VERDICT));
      chosen.addAll(classic ? Set.of() : Set.of(Part.STACK));
    }
    if (data.isEmpty() && !chosen.equals(Set.of(Part.VERDICT))) {
      throw new BadInputException("Give PAN's problems as --data; only --part verdict needs none");
    }
    if (prose.isEmpty() && (chosen.contains(Part.VERDICT) || !reference.isEmpty())) {
      throw new BadInputException("The verdict needs --prose, with texts by known authors");
    }
    for (List<Path> corpora : List.of(prose, reference)) {
      for (Path path : corpora) {
        if (!Files.exists(path)) {
          throw new BadInputException(path + ": no such file or folder");
        }
      }
    }
    return chosen;
  }

  /** A model names its members, and must find them from any directory. */
  private List<String> members(List<String> usual) {
    return members.isEmpty()
        ? usual
        : members.stream()
            .map(
                m ->
                    BundledMembers.SHIPPED.contains(m) ? m : Path.of(m).toAbsolutePath().toString())
            .toList();
  }

  private MemberRecipe recipe() {
    Tuning tuning = rank == 0 ? Tuning.full() : Tuning.lora(rank);
    return new MemberRecipe(
        layers == null ? Integer.MAX_VALUE : layers,
        freeze == null ? tuning : tuning.freezing(freeze),
        window,
        pairs,
        epochs,
        batchSize,
        learningRate != null ? learningRate : rank > 0 ? 1e-3 : 5e-5,
        dropout);
  }

  private void writeCard(List<String> scores) {
    Path file = output.resolve("CARD.md");
    String before = Files.exists(file) ? read(file).text() : "# Style-change model\n";
    String command = String.join(" ", spec.commandLine().getParseResult().originalArgs());
    OutputFiles.write(
        file,
        "%s\n    ductus %s\n\n- %s\n".formatted(before, command, String.join("\n- ", scores)),
        List.of());
  }
}
