package dev.ductus.cli.evaluate;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Detector;
import dev.ductus.Toolkit;
import dev.ductus.cli.AuthorshipOptions;
import dev.ductus.cli.Subcommand;
import dev.ductus.evaluation.authorship.AttributionEvaluation;
import dev.ductus.evaluation.authorship.AuthoredText;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.jobs.internal.Verifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code evaluate attribution}. */
@AutoService(Subcommand.class)
@Command(name = "attribution", description = "Cross-validates attribution on a corpus.")
public final class EvaluateAttributionCommand extends EvaluationCommand {
  @Option(
      names = "--data",
      required = true,
      paramLabel = "DIR",
      description = "A corpus, in any layout.")
  Path data;

  @Option(names = "--folds", paramLabel = "N", description = "How many folds; 4 by default.")
  int folds = 4;

  @Option(
      names = "--outsiders",
      description = "Leave a fifth of the authors out of each fold's corpus.")
  boolean outsiders;

  @Option(
      names = "--words",
      paramLabel = "N",
      description = "Cut the questioned texts to this length.")
  int words = Integer.MAX_VALUE;

  @Option(
      names = "--sources-in-names",
      description = "Files are author_number_source.txt; a source is never on both sides.")
  boolean sourcesInNames;

  @Mixin AuthorshipOptions method = new AuthorshipOptions();

  @Override
  protected int run(Toolkit kit) {
    if (words < 1) {
      throw new BadInputException("--words must be at least 1");
    }
    AttributionEvaluation design = new AttributionEvaluation(folds, outsiders, words);
    Detector detector = Verifier.terse(kit, method.name(), method.reference, this::warn);
    Map<String, List<AuthoredText>> corpus =
        AuthoredText.byAuthor(CorpusFiles.read(data, this::warn), sourcesInNames);
    new MeasureRows(this)
        .add(
            corpus.size() + " authors",
            AttributionEvaluation.measure(design.run(detector, corpus, kit.settings())));
    return OK;
  }
}
