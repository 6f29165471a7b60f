package dev.ductus.cli;

import com.google.auto.service.AutoService;
import dev.ductus.BadInputException;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.jobs.Attribution;
import dev.ductus.jobs.AttributionReport;
import dev.ductus.jobs.AttributionTable;
import dev.ductus.jobs.CrossValidationReport;
import dev.ductus.jobs.IllustratedReport;
import dev.ductus.jobs.InputFiles;
import dev.ductus.jobs.ReportFiles;
import dev.ductus.jobs.RollingReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code attribute}. */
@AutoService(Subcommand.class)
@Command(
    name = "attribute",
    description = "Ranks the corpus's authors for each text, or answers 'none of these'.",
    footer = {
      "Examples:",
      "  ductus attribute essay1.txt essay2.txt --corpus authors/",
      "  ductus attribute novel.txt --corpus authors/ --window 2000 --step 500 -o paper/",
      "  ductus attribute --corpus authors/ --cross-validate",
      "  ductus attribute --corpus jgaap.csv --method burrows-delta"
    })
public final class AttributeCommand extends JobCommand {
  @Parameters(
      paramLabel = "FILE",
      description =
          "Questioned texts. By default, a table's rows with no author, or standard input.")
  List<String> names = new ArrayList<>();

  @Option(
      names = "--corpus",
      required = true,
      paramLabel = "PATH",
      description = "A folder for each author, files named author_title.txt, CSV or JSON Lines.")
  Path corpus;

  @Option(
      names = "--none-prior",
      paramLabel = "P",
      description = "The probability, before reading, that no candidate wrote a text.")
  @Nullable Double nonePrior;

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "Save a record for 'ductus repeat'.")
  @Nullable Path record;

  @Option(names = "--table", description = "Print one table for all the texts.")
  boolean table;

  @Option(
      names = "--window",
      paramLabel = "WORDS",
      description = "Attribute each window of so many words, along one text.")
  @Nullable Integer window;

  @Option(
      names = "--step",
      paramLabel = "WORDS",
      description = "How far the window moves (default: a quarter of it).")
  @Nullable Integer step;

  @Option(
      names = "--cross-validate",
      description = "Attribute the corpus's own texts, each by the rest.")
  boolean crossValidate;

  @Option(names = "--folds", paramLabel = "N", description = "In how many folds (default: 10).")
  @Nullable Integer folds;

  @Mixin AuthorshipOptions method = new AuthorshipOptions();
  @Mixin ExportOptions exports = new ExportOptions();

  @Override
  protected int run(Toolkit kit) {
    checkOptions();
    if (nonePrior != null) {
      if (!(nonePrior >= 0 && nonePrior <= 0.99)) {
        throw new BadInputException("--none-prior must be from 0 to 0.99, not " + nonePrior);
      }
      method.options.put("none-prior", nonePrior.toString());
    }
    Attribution job = Attribution.of(kit, method.name());
    if (method.reference != null) {
      job = job.withReference(method.reference, files());
    }
    job = job.withCandidates(corpus, files());
    List<Map.Entry<String, Path>> questioned = questioned(job.questioned());
    List<Path> read = new ArrayList<>(job.filesRead());
    questioned.forEach(text -> read.add(text.getValue()));
    ReportFiles.sparing(read)
        .check(Stream.of(record, exports.html).filter(Objects::nonNull).toList());
    if (crossValidate) {
      CrossValidationReport report = job.crossValidate(folds == null ? 10 : folds);
      return finish(report, report.warnings(), read);
    }
    if (window != null) {
      if (questioned.size() > 1) {
        throw new BadInputException("--window takes one text, not " + questioned.size());
      }
      DocumentFile text = open(questioned.get(0).getValue());
      RollingReport report = job.roll(text, window, step == null ? Math.max(1, window / 4) : step);
      return finish(report, report.warnings(), read);
    }
    return attributeEach(job, questioned, read);
  }

  private void checkOptions() {
    List<Path> inputs = filesRead();
    names.forEach(name -> inputs.add(Path.of(name)));
    exports.check(inputs);
    if (step != null && window == null) {
      throw new BadInputException("--step needs --window");
    }
    if (folds != null && !crossValidate) {
      throw new BadInputException("--folds needs --cross-validate");
    }
    if (crossValidate && (window != null || !names.isEmpty())) {
      throw new BadInputException(
          "--cross-validate takes the corpus alone, with no text or window");
    }
    if (record != null && (crossValidate || window != null)) {
      throw new BadInputException("--record is for whole texts, not windows or folds");
    }
  }

  private int finish(IllustratedReport report, List<String> warnings, List<Path> read) {
    warnings.forEach(this::warn);
    exports.save(report, filesRead(), read);
    show(report, report::toText);
    return OK;
  }

  private int attributeEach(
      Attribution job, List<Map.Entry<String, Path>> questioned, List<Path> read) {
    List<AttributionReport> reports = new ArrayList<>();
    Set<String> said = new HashSet<>();
    int failed = 0;
    for (int i = 0; i < questioned.size(); i++) {
      String name = questioned.get(i).getKey();
      DocumentFile text;
      try {
        text = open(questioned.get(i).getValue());
        text.document();
      } catch (BadInputException e) {
        if (questioned.size() == 1) {
          throw e;
        }
        err().println("failed: " + ReportPrinter.explain(e));
        failed++;
        continue;
      }
      AttributionReport report = job.attribute(text).named(name);
      report.findings().abstention().ifPresent(reason -> warn(name + ": no answer. " + reason));
      for (String warning : report.detection().warnings()) {
        // A warning on a candidate holds for every file.
        if (!warning.startsWith("'") || said.add(warning)) {
          warn(name + ": " + warning);
        }
      }
      String gap = i > failed ? "\n" : "";
      if (json || !table) {
        show(report, () -> gap + report.toText());
      }
      if (record != null || table || exports.wanted()) {
        reports.add(report);
      }
    }
    AttributionTable all = AttributionTable.of(reports);
    if (table && !json) {
      out().print(all.toText());
    }
    exports.save(all, filesRead(), read);
    if (record != null) {
      save(record, job.record(reports).toJson());
    }
    return failed == 0 ? OK : SOME_ITEMS_FAILED;
  }

  private List<Map.Entry<String, Path>> questioned(Map<String, Path> listed) {
    if (names.isEmpty()) {
      return List.copyOf((listed.isEmpty() ? Map.of("-", Path.of("-")) : listed).entrySet());
    }
    List<Map.Entry<String, Path>> all = new ArrayList<>();
    for (String typed : names) {
      Path path = Path.of(typed);
      if (Files.isDirectory(path) && !InputFiles.list(path).isEmpty()) {
        InputFiles.list(path).forEach(file -> all.add(Map.entry(file.toString(), file)));
      } else {
        all.add(Map.entry(typed, path));
      }
    }
    return all;
  }
}
