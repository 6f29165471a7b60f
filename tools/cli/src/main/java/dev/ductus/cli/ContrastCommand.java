package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.Toolkit;
import dev.ductus.jobs.Contrast;
import dev.ductus.jobs.ContrastReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ductus contrast}. */
@AutoService(Subcommand.class)
@Command(
    name = "contrast",
    description = "Finds the words that one corpus prefers and another avoids: Zeta and keyness.",
    footer = {
      "Examples:",
      "  ductus contrast hamilton/ madison/ --questioned disputed/ -o paper/",
      "  ductus contrast hamilton/ madison/ --word whilst"
    })
public final class ContrastCommand extends JobCommand {
  @Parameters(index = "0", paramLabel = "FIRST", description = "A text, a folder or a table.")
  Path first;

  @Parameters(index = "1", paramLabel = "SECOND", description = "Another.")
  Path second;

  @Option(
      names = "--segment",
      paramLabel = "WORDS",
      description = "Zeta's unit; 0 for whole texts (default: 2000, or less for short texts).")
  @Nullable Integer segment;

  @Option(names = "--features", paramLabel = "KIND[:N]", description = DeltaOptions.FEATURES)
  String features = "words";

  @Option(names = "--keep-case", description = "Tell capitals from small letters.")
  boolean keepCase;

  @Option(names = "--top", paramLabel = "N", description = "How many words to show (default: 20).")
  @Nullable Integer top;

  @Option(
      names = "--word",
      paramLabel = "WORD",
      description = "Show each use of this word or phrase in its context.")
  List<String> words = new ArrayList<>();

  @Option(
      names = "--questioned",
      paramLabel = "PATH",
      description = "Texts to place among the two corpora in the figure of markers.")
  List<Path> questioned = new ArrayList<>();

  @Mixin ExportOptions exports = new ExportOptions();

  @Override
  protected int run(Toolkit kit) {
    exports.check(filesRead());
    Contrast job =
        Contrast.of(kit)
            .withFeatures(features, keepCase)
            .withConcordance(words)
            .withQuestioned(questioned);
    job = segment == null ? job : job.withSegments(segment);
    job = top == null ? job : job.withTop(top);
    ContrastReport report = job.contrast(first, second, files());
    exports.save(report, filesRead(), report.reading().files());
    show(report, report::toText);
    return report.reading().complete() ? OK : SOME_ITEMS_FAILED;
  }
}
