package dev.ductus.cli.train;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.cli.Subcommand;
import dev.ductus.detectors.verifiers.calibration.ShippedWriters;
import dev.ductus.evaluation.authorship.AuthoredText;
import dev.ductus.evaluation.authorship.ReferenceTexts;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.OutputFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command {@code train writers}. */
@AutoService(Subcommand.class)
@Command(
    name = "writers",
    description = "Counts one language's writers, who stand in for a reference.")
public final class TrainWritersCommand extends TrainingCommand {
  @Option(
      names = "--novels",
      required = true,
      paramLabel = "PATH",
      description = "A corpus, in any layout, whose sources are novels.")
  Path novels;

  @Option(names = "--addresses", paramLabel = "PATH", description = "A corpus of speeches.")
  @Nullable Path addresses;

  @Option(names = "--posts", paramLabel = "PATH", description = "A corpus of posts, with --reddit.")
  @Nullable Path posts;

  @Option(names = "--reddit", paramLabel = "DIR", description = "PAN style-change problems.")
  @Nullable Path reddit;

  @Option(
      names = "--language",
      required = true,
      paramLabel = "TAG",
      description = "Such as en or fr.")
  String language;

  @Option(
      names = "-o",
      required = true,
      paramLabel = "DIR",
      description = "Gets the language's file.")
  Path output;

  @Override
  protected int run(Toolkit kit) {
    if ((posts == null) != (reddit == null)) {
      throw new BadInputException("Give both --posts and --reddit, or neither");
    }
    List<ShippedWriters.Writer> writers =
        new ArrayList<>(ReferenceTexts.novelists(byAuthor(novels)));
    if (addresses != null) {
      writers.addAll(ReferenceTexts.speakers(byAuthor(addresses)));
    }
    if (posts != null && reddit != null) {
      writers.addAll(ReferenceTexts.posters(byAuthor(posts), reddit, seed));
    }
    Locale locale = Locale.forLanguageTag(language);
    Path file = output.resolve(ShippedWriters.fileName(locale));
    OutputFiles.write(file, ShippedWriters.encode(locale, writers), List.of(novels));
    out().println(file + ": " + writers.size() + " writers");
    return OK;
  }

  private Map<String, List<AuthoredText>> byAuthor(Path corpus) {
    return AuthoredText.byAuthor(CorpusFiles.read(corpus, this::warn), false);
  }
}
