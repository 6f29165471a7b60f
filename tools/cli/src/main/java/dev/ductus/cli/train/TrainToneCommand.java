package dev.ductus.cli.train;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.OutputFiles;
import dev.ductus.language.NgramModel;
import dev.ductus.models.Precision;
import dev.ductus.models.TextClassifier;
import dev.ductus.training.rewriting.GrammarRecipe;
import dev.ductus.training.tone.ToneNetworkRecipe;
import dev.ductus.training.tone.ToneRecipe;
import dev.ductus.training.tone.ToxicityExample;
import dev.ductus.training.tone.ToxicityExamples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus train tone}. */
@AutoService(Subcommand.class)
@Command(
    name = "tone",
    description =
        "Fits the models of the detectors formality and toxicity and, unless --classic, the"
            + " networks of toxicity and polarity and the classifier of grammar that ranks"
            + " rewrites.")
public final class TrainToneCommand extends TrainingCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "DIR",
      description = "Holds pavlick-formality, jigsaw and paradetox.")
  Path data;

  @Option(
      names = "--prose",
      paramLabel = "PATH",
      description = "A corpus that is free of abuse, for toxicity to learn from too.")
  List<Path> prose = new ArrayList<>();

  @Option(names = "-o", required = true, paramLabel = "DIR", description = "Where to write.")
  Path output;

  @Option(
      names = "--only",
      paramLabel = "formality|toxicity|polarity|grammar",
      description = "Fit one.")
  @Nullable Part only;

  enum Part {
    FORMALITY,
    TOXICITY,
    POLARITY,
    GRAMMAR
  }

  @Override
  protected int run(Toolkit kit) throws IOException {
    StyleCorpora corpora = new StyleCorpora(data);
    boolean neural = !kit.settings().classic();
    Set<Part> parts = only == null ? EnumSet.allOf(Part.class) : EnumSet.of(only);
    if ((only == Part.GRAMMAR || only == Part.POLARITY) && !neural) {
      throw new BadInputException("Grammar and polarity have no classic model to train");
    }
    if (parts.contains(Part.FORMALITY)) {
      write("formality", ToneRecipe.formality(corpora));
    }
    if (parts.contains(Part.TOXICITY)) {
      fitToxicity(corpora, neural, kit);
    }
    if (parts.contains(Part.POLARITY) && neural) {
      ToneNetworkRecipe.polarity(kit).write(output.resolve("polarity.safetensors"));
    }
    if (parts.contains(Part.GRAMMAR) && neural) {
      GrammarRecipe.fit(corpora, kit).write(output.resolve("grammar.safetensors"));
    }
    out().print("Wrote the models. Once they are built in, 'ductus evaluate tone' scores them.\n");
    return OK;
  }

  private void fitToxicity(StyleCorpora corpora, boolean neural, Toolkit kit) throws IOException {
    List<Document> texts =
        prose.stream()
            .flatMap(path -> CorpusFiles.read(path, this::warn).entries().stream())
            .flatMap(entry -> entry.content().texts().stream())
            .toList();
    Optional<TextClassifier> teacher =
        neural
            ? Optional.of(TextClassifier.load(kit, ToxicityExamples.TEACHER, Precision.INT8))
            : Optional.empty();
    List<ToxicityExample> examples = ToxicityExamples.gather(corpora, texts, teacher, kit);
    for (Map.Entry<String, NgramModel> model : ToneRecipe.toxicity(examples, kit).entrySet()) {
      write(model.getKey(), model.getValue());
    }
    if (neural) {
      ToneNetworkRecipe.toxicity(examples, kit).write(output.resolve("toxicity.safetensors"));
    }
  }

  private void write(String label, NgramModel model) throws IOException {
    OutputFiles.write(output.resolve(label + ".bin.gz"), model.toBytes(), List.of());
  }
}
