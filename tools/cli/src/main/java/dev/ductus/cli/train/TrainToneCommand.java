package dev.ductus.cli.train;

import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.transfer.StyleCorpora;
import dev.ductus.formats.OutputFiles;
import dev.ductus.training.rewriting.GrammarRecipe;
import dev.ductus.training.rewriting.ToneRecipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus train tone}. */
@AutoService(Subcommand.class)
@Command(
    name = "tone",
    description =
        "Fits the models of the detectors formality and toxicity and, unless --classic, the"
            + " classifier of grammar that ranks rewrites.")
public final class TrainToneCommand extends TrainingCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "DIR",
      description = "Holds pavlick-formality, jigsaw and paradetox.")
  Path data;

  @Option(names = "-o", required = true, paramLabel = "DIR", description = "Where to write.")
  Path output;

  @Override
  protected int run(Toolkit kit) throws IOException {
    StyleCorpora corpora = new StyleCorpora(data);
    byte[] formality = ToneRecipe.formality(corpora).toBytes();
    byte[] toxicity = ToneRecipe.toxicity(corpora, kit).toBytes();
    OutputFiles.write(output.resolve("formality.bin.gz"), formality, List.of());
    OutputFiles.write(output.resolve("toxicity.bin.gz"), toxicity, List.of());
    if (!kit.settings().classic()) {
      GrammarRecipe.fit(corpora, kit).write(output.resolve("grammar.safetensors"));
    }
    out().print("Wrote the models. Once they are built in, 'ductus evaluate tone' scores them.\n");
    return OK;
  }
}
