package dev.ductus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.hash.Hashing;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Provenance;
import dev.ductus.Toolkit;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.documents.DocumentFile;
import dev.ductus.evaluation.authorship.RatioFindings;
import dev.ductus.evaluation.authorship.Verifier;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.formats.Folders;
import dev.ductus.formats.Inputs;
import dev.ductus.formats.IoErrors;
import dev.ductus.formats.KnownTexts;
import dev.ductus.formats.OutputFiles;
import dev.ductus.formats.PanVerification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A verification or an attribution under way, and the record that repeats it. */
final class AuthorshipCase {
  static final String FORMAT = "ductus-case";
  static final int VERSION = 1;

  private final ObjectNode record = JsonNodeFactory.instance.objectNode();
  private final ArrayNode results = JsonNodeFactory.instance.arrayNode();
  private final List<Path> inputs = new ArrayList<>();
  private final Map<String, Path> listed = new LinkedHashMap<>();
  private final AuthorshipOptions options;
  private final Detector detector;
  private final Set<String> authors;

  /** Verifies against {@code known} paths, or attributes among the one corpus that they name. */
  AuthorshipCase(
      Toolkit kit, AuthorshipOptions options, boolean attribute, List<Path> known, Inputs reading) {
    this.options = options;
    Detector unfitted = options.detector(kit, true, reading.warnings());
    Corpus corpus;
    if (attribute) {
      CorpusFiles files = CorpusFiles.read(known.get(0), reading);
      corpus = files.corpus();
      inputs.addAll(files.files());
      listed.putAll(files.questioned());
    } else {
      corpus = Corpus.of(Verifier.KNOWN, KnownTexts.read(known, reading));
      known.forEach(path -> inputs.addAll(Folders.files(path)));
    }
    detector = unfitted.fit(corpus);
    authors = corpus.authors().keySet();
    record.put("format", FORMAT).put("version", VERSION);
    record.put("task", attribute ? "attribute" : "verify").put("classic", kit.settings().classic());
    ArrayNode paths = record.putArray("known");
    known.forEach(path -> paths.add(path.toString()));
    if (options.reference != null) {
      record.put("reference", options.reference.toString());
    }
  }

  /** Returns the questioned files that the corpus's table lists. */
  Map<String, Path> listed() {
    return listed;
  }

  /** Judges a text, and leaves it out of the record. Any thread may call it. */
  Detection judge(DocumentFile text) {
    return RatioFindings.complete(detector.detect(text.document()), authors, options.id());
  }

  Detection examine(Path file, DocumentFile text) {
    Detection detection = judge(text);
    Findings findings = detection.details(Findings.class).orElseThrow();
    Findings.Candidate best = findings.candidates().get(0);
    results
        .addObject()
        .put("file", file.toString())
        .put("textSha256", Hashing.sha256().hashString(text.text(), UTF_8).toString())
        .put("abstained", detection.abstained())
        .put("author", best.author())
        .put("log10Lr", best.log10Lr().asDouble().orElse(0))
        .put("probability", best.probability())
        .put("noneOfThese", findings.noneOfThese());
    return detection;
  }

  /** Returns the record of all that was examined so far. It holds no text. */
  ObjectNode record() {
    Provenance provenance = detector.provenance();
    ObjectNode all = record.deepCopy();
    all.put("ductus", provenance.version())
        .put("method", provenance.id())
        .put("seed", provenance.seed());
    provenance.options().values().forEach(all.putObject("options")::put);
    addModels(provenance, all.putObject("models"));
    ObjectNode hashes = all.putObject("inputs");
    files().stream().filter(Files::isRegularFile).forEach(f -> hashes.put(f.toString(), sha256(f)));
    return all.set("results", results.deepCopy());
  }

  private List<Path> files() {
    List<Path> files = new ArrayList<>(inputs);
    Path reference = options.reference;
    if (reference != null) {
      files.addAll(
          PanVerification.holdsProblems(reference)
              ? Folders.files(reference)
              : CorpusFiles.read(reference, repeated -> {}).files());
    }
    return files;
  }

  void save(Path target) {
    List<Path> kept = files();
    if (options.calibration != null) {
      kept.add(options.calibration);
    }
    for (JsonNode result : results) {
      kept.add(Path.of(result.path("file").asText()));
    }
    OutputFiles.write(target, record().toPrettyString() + "\n", kept);
  }

  private static void addModels(Provenance provenance, ObjectNode models) {
    provenance.models().forEach(models::put);
    provenance.parts().forEach(part -> addModels(part, models));
  }

  private static String sha256(Path file) {
    try {
      return Hashing.sha256().hashBytes(Files.readAllBytes(file)).toString();
    } catch (IOException e) {
      return IoErrors.cause(e);
    }
  }
}
