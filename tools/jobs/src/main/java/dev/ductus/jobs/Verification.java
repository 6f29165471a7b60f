package dev.ductus.jobs;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.PanVerification;
import dev.ductus.jobs.internal.KnownWriters;
import dev.ductus.jobs.internal.Verifier;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * Weighs whether the writer of some known texts wrote a questioned one.
 *
 * <pre>{@code
 * VerificationReport report =
 *     Verification.of(kit)
 *         .withReference(Path.of("other-letters"), files)
 *         .withKnown(List.of(Path.of("letters")), files)
 *         .verify(files.open(Path.of("note.txt")));
 * System.out.println(report.verdict());
 * }</pre>
 *
 * <p>Immutable and thread-safe. Give the reference first and keep that job: its copies share the
 * heavy work. Too little text, two languages or a reference that does not fit give an abstention,
 * and a file with no text a {@link BadInputException}.
 */
public final class Verification {
  private final AuthorshipCase parts;

  private Verification(AuthorshipCase parts) {
    this.parts = parts;
  }

  /** Verifies by the default method. */
  public static Verification of(Toolkit kit) {
    return of(kit, OperatorName.parse(Verifier.DEFAULT));
  }

  /**
   * Verifies by any detector that scores each author with a log10 ratio, a plug-in's included.
   * {@code paper} stands for {@code style-encoder}.
   */
  public static Verification of(Toolkit kit, OperatorName method) {
    return new Verification(AuthorshipCase.of(kit, method));
  }

  /** Returns a copy in which these writers stand for "someone else". */
  public Verification withReference(Corpus others) {
    return new Verification(parts.withReference(KnownWriters.of(others)));
  }

  /** Returns a copy whose reference is read from a corpus in any layout, or PAN's problems. */
  public Verification withReference(Path others, InputFiles files) {
    return new Verification(parts.withReference(others, files));
  }

  /** Returns a copy that compares with this writer. */
  public Verification withKnown(Author writer) {
    return new Verification(parts.withKnown(KnownWriters.of(Corpus.of(Verifier.KNOWN, writer))));
  }

  /** Returns a copy that compares with the writer of these texts, profiles or folders. */
  public Verification withKnown(List<Path> paths, InputFiles files) {
    return new Verification(parts.withKnown(KnownWriters.one(paths, files)));
  }

  /** Returns the files that were read for this job, with those that a table lists. */
  public List<Path> filesRead() {
    return parts.files();
  }

  /**
   * Weighs a text.
   *
   * @throws IllegalStateException if no known texts were given
   */
  public VerificationReport verify(DocumentFile questioned) {
    return new VerificationReport(questioned, parts.judge(questioned));
  }

  /**
   * Returns the record that repeats one of this job's reports.
   *
   * @throws IllegalStateException unless the known texts and any reference were given as paths
   */
  public CaseRecord record(VerificationReport report) {
    return CaseRecord.of(
        CaseRecord.VERIFY,
        parts,
        List.of(CaseRecord.Outcome.of(report.text(), report.detection())));
  }

  /**
   * Weighs each file of a batch against the known texts, and saves its JSON.
   *
   * @throws BadInputException if the batch's {@linkplain #layoutOf layout} is PAN's
   */
  public BatchReport verify(Batch batch) {
    if (layoutOf(batch) == Batch.Layout.PAN) {
      throw new BadInputException(
          "PAN's problems bring their own known texts: drop --known, or say that these are ordinary"
              + " files (--layout files)");
    }
    return DetectorBatch.run(
        DetectorBatch.dependingOn(batch, parts.provenance(), parts.writers()),
        text -> {
          VerificationReport report = verify(text);
          return DetectorBatch.answer(text, report.detection(), report, report.verdict());
        });
  }

  /**
   * Returns the layout that a batch was given, or else PAN's if its folder can be nothing else: it
   * holds problems and, if this job has known texts, no other file.
   */
  public Batch.Layout layoutOf(Batch batch) {
    Path folder = batch.input;
    return batch.setup.layout.orElseGet(
        () ->
            PanVerification.holdsProblems(folder)
                    && (!parts.hasKnown()
                        || new BatchRunner(batch)
                            .inputs().stream().allMatch(f -> PanVerification.belongs(f, folder)))
                ? Batch.Layout.PAN
                : Batch.Layout.FILES);
  }

  /**
   * Answers a batch of PAN's problems, which bring their own known texts, in the one file that PAN
   * expects. A ratio within 1.25 of 1 is left unanswered, as 0.5. A time limit is for them all.
   *
   * @param alone whether, with no reference, to do without the other problems as one
   * @param warnings hears of abstentions, and of files that have no place in the layout
   */
  public Answers solve(Batch problems, boolean alone, Consumer<String> warnings) {
    return new PanVerificationBatch(parts, alone, warnings).run(problems);
  }

  /**
   * What became of PAN's problems.
   *
   * @param file where the answers are
   * @param problems how many were read
   * @param unanswered how many of those score 0.5
   * @param failures why each of the others could not be read
   */
  public record Answers(Path file, int problems, int unanswered, List<String> failures)
      implements Report {
    /** Copies the failures. */
    public Answers {
      failures = List.copyOf(failures);
    }

    @Override
    public String toJson() {
      record Fields(Path answers, int problems, int unanswered, int failed) {}
      return Json.write(new Fields(file, problems, unanswered, failures.size()));
    }

    /** Returns a line for a person. */
    public String toText() {
      return "%s: %d problems, of which %d score 0.5 (no answer, or a ratio within %s of 1)\n"
          .formatted(file, problems, unanswered, Verifier.LEAST_RATIO);
    }
  }
}
