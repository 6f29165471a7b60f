package dev.ductus.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.Options;
import dev.ductus.Provenance;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.Folders;
import dev.ductus.formats.TextFile;
import dev.ductus.jobs.internal.KnownWriters;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What repeats a search for changes of writer, in one file or a folder: the inputs' and models'
 * hashes, the options and the results. It holds no text, and is immutable.
 *
 * <pre>{@code
 * Files.writeString(Path.of("case.json"), job.record(report).toJson());
 * ChangeRecord.read(Path.of("case.json")).orElseThrow().repeat(kit, files).differences();
 * }</pre>
 */
public final class ChangeRecord {
  private static final String FORMAT = "ductus-changes-case";
  private static final int VERSION = 1;

  /** Processors may round differently. */
  private static final MathContext DIGITS = new MathContext(3);

  /**
   * The file.
   *
   * @param folder whether the texts were judged together, as a batch
   * @param roster its path, or nothing
   */
  private record Stored(
      String format,
      int version,
      String ductus,
      boolean classic,
      long seed,
      Map<String, String> options,
      boolean folder,
      boolean alone,
      List<String> reference,
      List<String> known,
      String roster,
      Map<String, String> models,
      Map<String, String> inputs,
      Map<String, Outcome> results) {
    Stored {
      Stream.of(ductus, options, reference, known, roster, models, inputs, results)
          .forEach(Objects::requireNonNull);
    }
  }

  /** One text's answer. Where there is no p-value or no score, it is an empty string. */
  private record Outcome(String textSha256, List<Integer> authors, String pValue, String machine) {
    static Outcome of(ChangeDetectionReport report) {
      ChangeReport findings = report.findings();
      return new Outcome(
          Hashing.sha256().hashString(report.text().text(), UTF_8).toString(),
          findings.units().stream().map(ChangeReport.Stretch::writer).toList(),
          rounded(findings.pValue()),
          rounded(report.machine()));
    }

    private static String rounded(OptionalDouble value) {
      return value.isEmpty() ? "" : new BigDecimal(value.getAsDouble(), DIGITS).toString();
    }
  }

  /**
   * A case that was run again.
   *
   * @param differences each input, model or result that differs; none if the case repeated
   */
  public record Repetition(List<String> differences) implements Report {
    /** Copies the differences. */
    public Repetition {
      differences = List.copyOf(differences);
    }

    @Override
    public String toJson() {
      record Fields(boolean repeated, List<String> differences) {}
      return Json.write(new Fields(differences.isEmpty(), differences));
    }
  }

  private final Stored stored;

  private ChangeRecord(Stored stored) {
    this.stored = stored;
  }

  static ChangeRecord of(
      ChangeDetection job,
      Provenance provenance,
      boolean folder,
      Collection<ChangeDetectionReport> reports) {
    Map<String, Outcome> results = new TreeMap<>();
    for (ChangeDetectionReport report : reports) {
      String name = report.text().name();
      results.put(name.equals("standard input") ? "-" : name, Outcome.of(report));
    }
    Optional<ChangeRoster> roster = job.setup.roster.filter(unused -> folder);
    List<Path> reference = named(job.setup.reference);
    List<Path> known = named(job.setup.known);
    List<Path> listed =
        roster
            .map(r -> r.reads(results.keySet().stream().map(Path::of).toList()))
            .orElse(List.of());
    Map<String, String> inputs = new TreeMap<>();
    for (Path path : Iterables.concat(reference, known, listed)) {
      Folders.files(path).forEach(f -> inputs.put(f.toString(), BatchLedger.contentHash(f)));
    }
    return new ChangeRecord(
        new Stored(
            FORMAT,
            VERSION,
            provenance.version(),
            job.kit.settings().classic(),
            provenance.seed(),
            job.options.values(),
            folder,
            job.setup.alone,
            Lists.transform(reference, Path::toString),
            Lists.transform(known, Path::toString),
            roster.map(r -> r.table.toString()).orElse(""),
            provenance.models(),
            inputs,
            results));
  }

  private static List<Path> named(Optional<KnownWriters> texts) {
    if (texts.isPresent() && texts.get().named().isEmpty()) {
      throw new IllegalStateException("Only texts that were given as paths can be recorded");
    }
    return texts.map(KnownWriters::named).orElse(List.of());
  }

  /**
   * Reads a record, or returns nothing if the file is of another kind.
   *
   * @throws BadInputException if the record is damaged, or of a later version
   */
  public static Optional<ChangeRecord> read(Path file) {
    try {
      JsonNode root = Json.MAPPER.readTree(TextFile.read(file).text());
      if (!root.path("format").asText().equals(FORMAT)) {
        return Optional.empty();
      }
      if (root.path("version").asInt() != VERSION) {
        throw new BadInputException(file + ": is a record of another version; upgrade Ductus");
      }
      return Optional.of(new ChangeRecord(Json.MAPPER.treeToValue(root, Stored.class)));
    } catch (JacksonException quotesTheFile) {
      throw new BadInputException(file + ": is not a case record");
    }
  }

  /** Returns the record as its file has it. */
  public String toJson() {
    return Json.MAPPER.valueToTree(stored).toPrettyString() + "\n";
  }

  /**
   * Runs the case again, from the working folder in which it was recorded. Unless the toolkit has
   * the record's seed and is classic alike, another is loaded.
   */
  public Repetition repeat(Toolkit kit, InputFiles files) {
    Settings settings = kit.settings();
    if (settings.seed() != stored.seed() || settings.classic() != stored.classic()) {
      try (Toolkit recorded =
          Toolkit.load(settings.withSeed(stored.seed()).withClassic(stored.classic()))) {
        return repeat(recorded, files);
      }
    }
    Stored again = runAgain(job(kit, files), files).stored;
    return new Repetition(
        Stream.of(
                differences("inputs", stored.inputs(), again.inputs()),
                differences("models", stored.models(), again.models()),
                differences("results", stored.results(), again.results()))
            .flatMap(part -> part)
            .toList());
  }

  private ChangeDetection job(Toolkit kit, InputFiles files) {
    ChangeDetection job = ChangeDetection.of(kit, new Options(stored.options()));
    if (!stored.reference().isEmpty()) {
      job = job.withReference(Lists.transform(stored.reference(), Path::of), files);
    }
    if (!stored.known().isEmpty()) {
      job = job.withKnown(Lists.transform(stored.known(), Path::of), files);
    }
    if (!stored.roster().isEmpty()) {
      job = job.withRoster(Path.of(stored.roster()), files);
    }
    return stored.alone() ? job.alone() : job;
  }

  private ChangeRecord runAgain(ChangeDetection job, InputFiles files) {
    SortedMap<Path, DocumentFile> texts = new TreeMap<>();
    stored.results().keySet().forEach(name -> texts.put(Path.of(name), files.open(Path.of(name))));
    ClassJudge judge = new ClassJudge(job, texts);
    List<ChangeDetectionReport> reports = new ArrayList<>();
    texts.forEach((path, text) -> reports.add(judge.judge(path, text)));
    return of(job, judge.job.detector.provenance(), stored.folder(), reports);
  }

  private static Stream<String> differences(String part, Map<String, ?> was, Map<String, ?> is) {
    return Sets.union(was.keySet(), is.keySet()).stream()
        .filter(name -> !Objects.equals(was.get(name), is.get(name)))
        .map(name -> part + ", " + name);
  }
}
