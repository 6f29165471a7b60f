package dev.ductus.jobs;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.hash.Hashing;
import dev.ductus.BadInputException;
import dev.ductus.Detection;
import dev.ductus.Options;
import dev.ductus.Provenance;
import dev.ductus.Settings;
import dev.ductus.Toolkit;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.IoErrors;
import dev.ductus.formats.TextFile;
import dev.ductus.jobs.internal.KnownWriters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What repeats a verification or an attribution: the inputs' and models' hashes, the options and
 * the results. It holds no text, and is immutable.
 *
 * <pre>{@code
 * Files.writeString(Path.of("case.json"), verification.record(report).toJson());
 * boolean same = CaseRecord.read(Path.of("case.json")).repeat(kit, files).repeated();
 * }</pre>
 */
public final class CaseRecord {
  static final String VERIFY = "verify";
  static final String ATTRIBUTE = "attribute";
  private static final String FORMAT = "ductus-case";
  private static final int VERSION = 1;

  /** Processors and models' runtimes may round differently. */
  private static final double TOLERANCE = 1e-4;

  /** The file. */
  record Stored(
      String format,
      int version,
      String task,
      boolean classic,
      List<String> known,
      @JsonInclude(NON_NULL) @Nullable String reference,
      String ductus,
      String method,
      long seed,
      Map<String, String> options,
      Map<String, String> models,
      Map<String, String> inputs,
      List<Outcome> results) {
    Stored {
      Stream.of(task, ductus, method, options, models, inputs).forEach(Objects::requireNonNull);
      results.forEach(result -> Objects.requireNonNull(result.file()));
    }
  }

  /** The best candidate for one text. */
  record Outcome(
      String file,
      String textSha256,
      boolean abstained,
      String author,
      double log10Lr,
      double probability,
      boolean noneOfThese) {
    static Outcome of(DocumentFile text, Detection detection) {
      Findings findings = AuthorshipDetails.findings(detection);
      Findings.Candidate best = findings.candidates().get(0);
      return new Outcome(
          text.name().equals("standard input") ? "-" : text.name(),
          Hashing.sha256().hashString(text.text(), UTF_8).toString(),
          detection.abstained(),
          best.author(),
          best.log10Lr().asDouble().orElse(0),
          best.probability(),
          findings.noneOfThese());
    }
  }

  /**
   * A case that was run again.
   *
   * @param differences the place in the record of each input, option, model or result that differs
   * @param record the record of the new run
   */
  public record Repetition(List<String> differences, CaseRecord record) implements Report {
    /** Copies the differences. */
    public Repetition {
      differences = List.copyOf(differences);
    }

    /** Returns whether nothing differs. */
    public boolean repeated() {
      return differences.isEmpty();
    }

    @Override
    public String toJson() {
      record Fields(boolean repeated, List<String> differences, Stored record) {}
      return Json.write(new Fields(repeated(), differences, record.stored));
    }
  }

  final Stored stored;

  private CaseRecord(Stored stored) {
    this.stored = stored;
  }

  static CaseRecord of(String task, AuthorshipCase parts, List<Outcome> results) {
    KnownWriters reference = parts.reference;
    Map<String, String> hashes = new LinkedHashMap<>();
    addHashes(parts.known(), hashes);
    if (reference != null) {
      addHashes(reference, hashes);
    }
    Provenance provenance = parts.provenance();
    return new CaseRecord(
        new Stored(
            FORMAT,
            VERSION,
            task,
            parts.kit.settings().classic(),
            parts.known().named().stream().map(Path::toString).toList(),
            reference == null ? null : reference.named().get(0).toString(),
            provenance.version(),
            provenance.id(),
            provenance.seed(),
            provenance.options().values(),
            addModels(provenance, new LinkedHashMap<>()),
            hashes,
            results));
  }

  /**
   * Reads a record, or the JSON of a verification that holds one.
   *
   * @throws BadInputException if the file is neither, is empty, or is of a later version
   */
  public static CaseRecord read(Path file) {
    try {
      JsonNode root = Json.MAPPER.readTree(TextFile.read(file).text());
      JsonNode record = root.has("record") ? root.path("record") : root;
      if (record.path("format").asText().equals(FORMAT) && !record.path("known").isEmpty()) {
        if (record.path("version").asInt() != VERSION) {
          throw new BadInputException(
              "%s: is a record of version %d, and this release reads version %d; upgrade Ductus"
                  .formatted(file, record.path("version").asInt(), VERSION));
        }
        return new CaseRecord(Json.MAPPER.treeToValue(record, Stored.class));
      }
    } catch (JacksonException quotesTheFile) {
      // It is refused below, in words that do not.
    }
    throw new BadInputException(file + ": is not a case record");
  }

  /** Returns the record as its file has it. */
  public String toJson() {
    return Json.MAPPER.valueToTree(stored).toPrettyString() + "\n";
  }

  /**
   * Runs the case again, from the working folder in which it was recorded. Unless the toolkit has
   * the record's seed and is classic alike, another is loaded, by the thread's context loader.
   */
  public Repetition repeat(Toolkit kit, InputFiles files) {
    Settings settings = kit.settings();
    if (settings.seed() != stored.seed() || settings.classic() != stored.classic()) {
      try (Toolkit recorded =
          Toolkit.load(settings.withSeed(stored.seed()).withClassic(stored.classic()))) {
        return repeat(recorded, files);
      }
    }
    CaseRecord again = runAgain(kit, files);
    if (!again.stored.ductus().equals(stored.ductus())) {
      files.warn("The record is from another release of Ductus");
    }
    JsonNode before = Json.MAPPER.valueToTree(stored);
    JsonNode after = Json.MAPPER.valueToTree(again.stored);
    List<String> differences = new ArrayList<>();
    for (String part : List.of("inputs", "options", "models", "results")) {
      compare(part, before.path(part), after.path(part), differences);
    }
    return new Repetition(differences, again);
  }

  private CaseRecord runAgain(Toolkit kit, InputFiles files) {
    AuthorshipCase parts =
        AuthorshipCase.of(kit, new OperatorName(stored.method(), new Options(stored.options())));
    if (stored.reference() != null) {
      parts = parts.withReference(Path.of(stored.reference()), files);
    }
    List<Path> known = stored.known().stream().map(Path::of).toList();
    parts =
        parts.withKnown(
            stored.task().equals(ATTRIBUTE)
                ? KnownWriters.of(known.get(0), CorpusFiles.read(known.get(0), files.inputs()))
                : KnownWriters.one(known, files));
    List<Outcome> results = new ArrayList<>();
    for (Outcome result : stored.results()) {
      DocumentFile text = files.open(Path.of(result.file()));
      results.add(Outcome.of(text, parts.judge(text)));
    }
    return of(stored.task(), parts, results);
  }

  private static void compare(String place, JsonNode before, JsonNode after, List<String> found) {
    if (before.isObject() && after.isObject()) {
      Set<String> names = new TreeSet<>();
      before.fieldNames().forEachRemaining(names::add);
      after.fieldNames().forEachRemaining(names::add);
      names.forEach(
          name -> compare(place + ", " + name, before.path(name), after.path(name), found));
    } else if (before.isArray()) {
      for (int i = 0; i < before.size(); i++) {
        String file = after.path(i).path("file").asText();
        compare(place + ", " + file, before.path(i), after.path(i), found);
      }
    } else if ((before.isNumber() && after.isNumber())
        ? Math.abs(before.doubleValue() - after.doubleValue()) > TOLERANCE
        : !before.equals(after)) {
      found.add(place);
    }
  }

  private static Map<String, String> addModels(Provenance provenance, Map<String, String> models) {
    models.putAll(provenance.models());
    provenance.parts().forEach(part -> addModels(part, models));
    return models;
  }

  private static void addHashes(KnownWriters writers, Map<String, String> hashes) {
    if (writers.named().isEmpty()) {
      throw new IllegalStateException("Only texts that were given as paths can be recorded");
    }
    writers.files().stream()
        .filter(Files::isRegularFile)
        .forEach(file -> hashes.put(file.toString(), sha256(file)));
  }

  private static String sha256(Path file) {
    try {
      return Hashing.sha256().hashBytes(Files.readAllBytes(file)).toString();
    } catch (IOException e) {
      return IoErrors.cause(e);
    }
  }
}
