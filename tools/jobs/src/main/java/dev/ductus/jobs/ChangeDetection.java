package dev.ductus.jobs;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detector;
import dev.ductus.Options;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.StyleChangeLayout;
import dev.ductus.jobs.internal.KnownWriters;
import dev.ductus.jobs.internal.Verifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Finds whether several people wrote a text, or a chat model part of it, and where.
 *
 * <pre>{@code
 * ChangeDetectionReport report =
 *     ChangeDetection.of(kit, Options.of("false-alarms", 0.01))
 *         .detect(files.open(Path.of("essay.docx")));
 * System.out.println(report.verdict());
 * }</pre>
 *
 * <p>Immutable and thread-safe. Too little text gives an abstention, and a file with none a {@link
 * BadInputException}.
 */
public final class ChangeDetection {
  private static final String ID = "changes";

  /** Never changed once a job holds it. */
  static final class Setup extends Copyable<Setup> {
    Optional<KnownWriters> reference = Optional.empty();
    Optional<KnownWriters> known = Optional.empty();
    Optional<ChangeRoster> roster = Optional.empty();
    boolean alone;
    boolean pages;
  }

  final Toolkit kit;
  final Options options;
  final Detector detector;
  final Setup setup;

  private ChangeDetection(Toolkit kit, Options options, Detector detector, Setup setup) {
    this.kit = kit;
    this.options = options;
    this.detector = detector;
    this.setup = setup;
  }

  /** Judges paragraphs by the default method. */
  public static ChangeDetection of(Toolkit kit) {
    return of(kit, Options.NONE);
  }

  /** Judges with these options of the detector {@code changes}. */
  public static ChangeDetection of(Toolkit kit, Options options) {
    return new ChangeDetection(kit, options, kit.detector(ID, options), new Setup());
  }

  private ChangeDetection with(Detector next, Consumer<Setup> change) {
    return new ChangeDetection(kit, options, next, setup.with(change));
  }

  /** Returns a copy that learns from these texts, each of which has one writer. */
  public ChangeDetection withReference(Author texts) {
    return withReference(KnownWriters.of(Corpus.of("reference", texts)));
  }

  /** Returns a copy that learns from these files and folders, which a record can then name. */
  public ChangeDetection withReference(List<Path> paths, InputFiles files) {
    return withReference(KnownWriters.one(paths, files));
  }

  private ChangeDetection withReference(KnownWriters texts) {
    return with(detector.withReference(texts.corpus()), it -> it.reference = Optional.of(texts));
  }

  /**
   * Returns a copy that compares each passage with the writer's earlier work.
   *
   * @throws BadInputException if that has under 100 words of prose
   */
  public ChangeDetection withKnown(Author writer) {
    return withKnown(KnownWriters.of(Corpus.of(Verifier.KNOWN, writer)));
  }

  /** Returns a copy that compares with these files and folders, which a record can then name. */
  public ChangeDetection withKnown(List<Path> paths, InputFiles files) {
    return withKnown(KnownWriters.one(paths, files));
  }

  private ChangeDetection withKnown(KnownWriters writer) {
    return with(detector.fit(writer.corpus()), it -> it.known = Optional.of(writer));
  }

  /**
   * Returns a copy that compares each file of a batch with its own writer's earlier work.
   *
   * @param table CSV or TSV with the columns "file" and "known": an essay, and a file or folder of
   *     earlier work, relative to the table
   */
  public ChangeDetection withRoster(Path table, InputFiles files) {
    ChangeRoster roster = new ChangeRoster(table, files);
    return with(detector, it -> it.roster = Optional.of(roster));
  }

  /** Returns a copy for which a batch's folder is never its own reference. */
  public ChangeDetection alone() {
    return with(detector, it -> it.alone = true);
  }

  /**
   * Returns a copy whose batches also save a page for each file, which holds its whole text, and
   * {@code class.html} and {@code class.csv}, which rank them.
   */
  public ChangeDetection withPages() {
    return with(detector, it -> it.pages = true);
  }

  /** Returns a copy that learns from essays of which this share may have several writers. */
  ChangeDetection learningFrom(Author essays, double mixed) {
    Options tolerant =
        options.values().containsKey("mixed") ? options : options.with("mixed", mixed);
    ChangeDetection job = of(kit, tolerant).withReference(essays);
    return setup.known.map(job::withKnown).orElse(job);
  }

  /** Judges a text. */
  public ChangeDetectionReport detect(DocumentFile text) {
    return new ChangeDetectionReport(text, detector.detect(text.document()));
  }

  /**
   * Judges each file of a batch, and saves its JSON. A folder of 20 files or more is its own
   * reference, unless the job has one or is {@linkplain #alone alone}. PAN's problems get no
   * verdict: each is taken to have several writers, and every boundary is answered.
   *
   * @throws BadInputException if PAN's problems come with anything that serves a verdict
   */
  public BatchReport detect(Batch batch) {
    return run(batch, Optional.empty());
  }

  /** Judges a batch of ordinary files, and passes on the record that repeats it. */
  public BatchReport detect(Batch batch, Consumer<ChangeRecord> record) {
    return run(batch, Optional.of(record));
  }

  private BatchReport run(Batch batch, Optional<Consumer<ChangeRecord>> record) {
    if (layoutOf(batch) == Batch.Layout.FILES) {
      return ClassBatch.run(this, batch, record);
    }
    if (setup.reference.isPresent() || options.values().containsKey("false-alarms")) {
      throw new BadInputException(
          "PAN's problems get no verdict, so --reference and --false-alarms do not apply");
    }
    if (setup.known.isPresent() || setup.roster.isPresent() || setup.pages || record.isPresent()) {
      throw new BadInputException(
          "PAN's problems get no verdict, so --known, --roster, --pages and --record do not apply");
    }
    return PanChangesBatch.run(kit, options, batch);
  }

  /**
   * Returns what repeats a report of this job.
   *
   * @throws IllegalStateException if the reference or the earlier work was not given as paths
   */
  public ChangeRecord record(ChangeDetectionReport report) {
    return ChangeRecord.of(this, detector.provenance(), false, List.of(report));
  }

  /** Returns the layout that a batch was given, or else PAN's if its folder can be nothing else. */
  public Batch.Layout layoutOf(Batch batch) {
    return batch.setup.layout.orElseGet(
        () ->
            StyleChangeLayout.isCertain(new BatchRunner(batch).inputs())
                ? Batch.Layout.PAN
                : Batch.Layout.FILES);
  }
}
