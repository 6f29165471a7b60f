package dev.ductus.jobs;

import dev.ductus.Corpus;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.CorpusFiles;
import dev.ductus.jobs.internal.KnownWriters;
import dev.ductus.jobs.internal.Verifier;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;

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

  private Attribution(AuthorshipCase parts, Map<String, Path> questioned) {
    this.parts = parts;
    this.questioned = Collections.unmodifiableMap(questioned);
  }

  /** Attributes by the default method. */
  public static Attribution of(Toolkit kit) {
    return of(kit, OperatorName.parse(Verifier.DEFAULT));
  }

  /** Attributes by any method of {@link Verification}. The option {@code none-prior} is a prior. */
  public static Attribution of(Toolkit kit, OperatorName method) {
    return new Attribution(AuthorshipCase.of(kit, method), Map.of());
  }

  /** Returns a copy in which these writers stand for "someone else". */
  public Attribution withReference(Corpus others) {
    return new Attribution(parts.withReference(KnownWriters.of(others)), questioned);
  }

  /** Returns a copy whose reference is read from a corpus in any layout, or PAN's problems. */
  public Attribution withReference(Path others, InputFiles files) {
    return new Attribution(parts.withReference(others, files), questioned);
  }

  /** Returns a copy that ranks these writers. */
  public Attribution withCandidates(Corpus candidates) {
    return new Attribution(parts.withKnown(KnownWriters.of(candidates)), Map.of());
  }

  /** Returns a copy that ranks the writers of a corpus in any layout. */
  public Attribution withCandidates(Path corpus, InputFiles files) {
    CorpusFiles read = CorpusFiles.read(corpus, files.inputs());
    return new Attribution(parts.withKnown(KnownWriters.of(corpus, read)), read.questioned());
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
