package dev.ductus.jobs;

import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.jobs.internal.KnownWriters;
import dev.ductus.jobs.internal.RatioFindings;
import dev.ductus.jobs.internal.Verifier;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Ranks several candidates for a text, or answers "none of these".
 *
 * <pre>{@code
 * AttributionReport report =
 *     Attribution.of(kit)
 *         .withCandidates(Path.of("authors"), files)
 *         .attribute(files.open(Path.of("essay.txt")));
 * Findings.Candidate best = report.findings().candidates().get(0);
 * }</pre>
 *
 * <p>Immutable and thread-safe. Too little text gives an abstention, and a file with none a {@link
 * BadInputException}.
 */
public final class Attribution {
  private final AuthorshipCase parts;
  private final Map<String, Path> questioned;
  private final List<CorpusFiles.Entry> known;

  private Attribution(
      AuthorshipCase parts, Map<String, Path> questioned, List<CorpusFiles.Entry> known) {
    this.parts = parts;
    this.known = known;
    this.questioned = Collections.unmodifiableMap(questioned);
  }

  /** Attributes by the default method. */
  public static Attribution of(Toolkit kit) {
    return of(kit, OperatorName.parse(Verifier.DEFAULT));
  }

  /** Attributes by any method of {@link Verification}. The option {@code none-prior} is a prior. */
  public static Attribution of(Toolkit kit, OperatorName method) {
    return new Attribution(AuthorshipCase.of(kit, method), Map.of(), List.of());
  }

  /** Returns a copy in which these writers stand for "someone else". */
  public Attribution withReference(Corpus others) {
    return new Attribution(parts.withReference(KnownWriters.of(others)), questioned, known);
  }

  /** Returns a copy whose reference is read from a corpus in any layout, or PAN's problems. */
  public Attribution withReference(Path others, InputFiles files) {
    return new Attribution(parts.withReference(others, files), questioned, known);
  }

  /** Returns a copy that ranks these writers. */
  public Attribution withCandidates(Corpus candidates) {
    return new Attribution(
        parts.withKnown(KnownWriters.of(candidates)),
        Map.of(),
        CrossValidation.entries(candidates));
  }

  /** Returns a copy that ranks the writers of a corpus in any layout. */
  public Attribution withCandidates(Path corpus, InputFiles files) {
    CorpusFiles read = CorpusFiles.read(corpus, files.inputs());
    return new Attribution(
        parts.withKnown(KnownWriters.of(corpus, read)), read.questioned(), read.entries());
  }

  /** Returns the files that the candidates' table lists with no author, by their names there. */
  public Map<String, Path> questioned() {
    return questioned;
  }

  /** Returns the files that were read for this job, with those that a table lists. */
  public List<Path> filesRead() {
    return parts.files();
  }

  /**
   * Ranks the candidates for a text.
   *
   * @throws IllegalStateException if none were given
   */
  public AttributionReport attribute(DocumentFile text) {
    return new AttributionReport(text.name(), text, parts.judge(text));
  }

  /**
   * Ranks the candidates for each window of a text, to show where its writer changes. The last
   * window ends with the text, and a text shorter than a window makes one.
   *
   * @param window the words in a window
   * @param step the words from the start of one to the start of the next
   * @throws BadInputException unless both are at least 1
   * @throws IllegalStateException if no candidates were given
   */
  public RollingReport roll(DocumentFile text, int window, int step) {
    if (window < 1 || step < 1) {
      throw new BadInputException("A window and its step must each be at least 1 word");
    }
    Function<Document, Detection> judge = judge(terse(), parts.known().corpus());
    return new RollingAttribution(text, window, step).run(judge, parts.kit.settings());
  }

  /**
   * Attributes each of the candidates' own texts by the rest, to show how far they can be told
   * apart. Each writer's sources are dealt into folds, and no source is ever on both sides.
   *
   * @throws BadInputException with under two folds, or if no writer has two sources
   * @throws IllegalStateException if no candidates were given
   */
  public CrossValidationReport crossValidate(int folds) {
    if (!parts.hasKnown()) {
      throw new IllegalStateException("Give the candidates first");
    }
    Detector unfitted = terse();
    return new CrossValidation(known, folds)
        .run(corpus -> judge(unfitted, corpus), parts.kit.settings());
  }

  private Detector terse() {
    Detector detector = Verifier.terse(parts.kit, parts.method);
    return parts.reference == null ? detector : detector.withReference(parts.reference.corpus());
  }

  private Function<Document, Detection> judge(Detector unfitted, Corpus candidates) {
    Detector fitted = unfitted.fit(candidates);
    return text ->
        RatioFindings.complete(
            fitted.detect(text), candidates.authors().keySet(), parts.method.id());
  }

  /**
   * Returns the record that repeats these reports of this job.
   *
   * @throws IllegalStateException unless the candidates and any reference were given as paths
   */
  public CaseRecord record(List<AttributionReport> reports) {
    return CaseRecord.of(
        CaseRecord.ATTRIBUTE,
        parts,
        reports.stream().map(r -> CaseRecord.Outcome.of(r.text(), r.detection())).toList());
  }
}
