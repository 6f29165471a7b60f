package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.jobs.Grouping;
import dev.ductus.jobs.GroupingReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus cluster}. */
@AutoService(Subcommand.class)
@Command(
    name = "cluster",
    description = "Groups texts by style, and draws their trees and maps.",
    footer = {
      "Examples:",
      "  ductus cluster novels/ --html trees.html",
      "  ductus cluster novels/ --distance burrows --mfw 100-1000 --culling 20 -o paper/"
    })
public final class ClusterCommand extends JobCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "Texts, folders of them, or tables of them.")
  List<Path> paths = new ArrayList<>();

  @Option(names = "--groups", paramLabel = "N", description = "How many (default: the best fit).")
  @Nullable Integer groups;

  @Option(names = "--lines", description = "Each line is a text.")
  boolean lines;

  @Option(
      names = "--typography",
      description = "The texts are as typed: count quotation marks, dashes and spacing.")
  boolean typography;

  @Option(names = "--sample", paramLabel = "WORDS", description = "Cut the texts into samples.")
  @Nullable Integer sample;

  @Option(
      names = "--random-samples",
      paramLabel = "N",
      description = "With --sample, draw so many from each text at random.")
  @Nullable Integer draws;

  @Option(
      names = "--linkage",
      paramLabel = "NAME",
      description = "ward (the default), average, complete or single.")
  String linkage = "ward";

  @Option(
      names = "--consensus",
      paramLabel = "SHARE",
      description = "How many of the trees must have a branch, from 0.5 (the default) to 1.")
  double consensus = 0.5;

  @Option(
      names = "--metadata",
      paramLabel = "FILE",
      description = "A CSV or TSV with a row for each file, for the figures' colours.")
  @Nullable Path metadata;

  @Option(
      names = {"--colour-by", "--color-by"},
      paramLabel = "COLUMN",
      description = "That table's column (default: author).")
  @Nullable String column;

  @Mixin DeltaOptions delta = new DeltaOptions();
  @Mixin EncoderChoice encoder = new EncoderChoice();
  @Mixin ExportOptions exports = new ExportOptions();

  @Override
  protected int run(Toolkit kit) {
    exports.check(filesRead());
    Grouping job =
        method(kit)
            .withLines(lines)
            .withTypography(typography)
            .withLinkage(linkage)
            .withConsensus(consensus);
    job = groups == null ? job : job.withGroups(groups);
    if (sample != null) {
      job = draws == null ? job.withSamples(sample) : job.withRandomSamples(sample, draws);
    } else if (draws != null) {
      throw new BadInputException("--random-samples needs --sample, the words in each");
    }
    if (metadata != null) {
      job = job.withMetadata(metadata, column);
    } else if (column != null) {
      throw new BadInputException("--colour-by needs --metadata, the table that has the column");
    }
    GroupingReport report = job.group(paths, files());
    exports.save(report, filesRead(), report.reading().files());
    // With -o the groups are among the files.
    show(report, exports.folder == null ? report::toText : report::summary);
    return report.reading().complete() ? OK : SOME_ITEMS_FAILED;
  }

  private Grouping method(Toolkit kit) {
    boolean encodes = encoder.method != null || encoder.model != null || encoder.precision != null;
    if (encodes && delta.given()) {
      throw new BadInputException(
          "--method, --model and --precision choose an encoder, which takes no features or"
              + " distance");
    }
    return encodes
        ? Grouping.of(kit, encoder.embedder(kit))
        : delta.given() ? Grouping.of(kit, delta.settings(files())) : Grouping.of(kit);
  }
}
