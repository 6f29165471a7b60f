package dev.ductus.cli.train;

import com.google.auto.service.AutoService;
import dev.ductus.Document;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.detectors.verifiers.calibration.BuiltInReference;
import dev.ductus.evaluation.authorship.AuthoredText;
import dev.ductus.evaluation.authorship.ReferenceTexts;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.OutputFiles;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command {@code train reference}. */
@AutoService(Subcommand.class)
@Command(name = "reference", description = "Counts the posts against which risk is measured.")
public final class TrainReferenceCommand extends TrainingCommand {
  @Option(
      names = "--posts",
      required = true,
      paramLabel = "PATH",
      description = "A corpus, in any layout.")
  Path posts;

  @Option(
      names = "--reddit",
      required = true,
      paramLabel = "DIR",
      description = "PAN style-change problems.")
  Path reddit;

  @Option(names = "-o", required = true, paramLabel = "FILE", description = "The file to write.")
  Path output;

  @Override
  protected int run(Toolkit kit) {
    List<Document> texts =
        ReferenceTexts.forRisk(
            AuthoredText.byAuthor(CorpusFiles.read(posts, this::warn), false), reddit, seed);
    OutputFiles.write(output, BuiltInReference.encode(texts), List.of(posts));
    out().println(output + ": " + texts.size() + " writers");
    return OK;
  }
}
