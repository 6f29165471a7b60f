package dev.ductus.cli.train;

import com.google.auto.service.AutoService;
import dev.ductus.Sentence;
import dev.ductus.Token;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.Treebank;
import dev.ductus.language.en.Tagger;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ductus train tagger}. */
@AutoService(Subcommand.class)
@Command(name = "tagger", description = "Rebuilds the tagger that ships in ductus-language.")
public final class TrainTaggerCommand extends TrainingCommand {
  @Option(names = "--data", required = true, paramLabel = "FILE", description = "CoNLL-U trees.")
  Path data;

  @Option(names = "-o", required = true, paramLabel = "DIR", description = "Where to write.")
  Path output;

  @Override
  protected int run(Toolkit kit) throws IOException {
    List<Tagger.Example> examples =
        Treebank.read(data).sentences().stream().map(TrainTaggerCommand::example).toList();
    OutputFiles.write(output.resolve("tagger.bin.gz"), Tagger.train(examples), List.of(data));
    out().println("Trained on " + examples.size() + " sentences");
    return OK;
  }

  private static Tagger.Example example(Sentence sentence) {
    return new Tagger.Example(
        sentence.tokens().stream().map(Token::text).toList(),
        sentence.tokens().stream().map(t -> new Tagger.Tag(t.pos(), t.form())).toList());
  }
}
