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
import java.util.List;

/**
 * Finds whether several people wrote a text, and where.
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
  private final Toolkit kit;
  private final Options options;
  private final Detector detector;
  private final List<KnownWriters> reference;

  private ChangeDetection(
      Toolkit kit, Options options, Detector detector, List<KnownWriters> reference) {
    this.kit = kit;
    this.options = options;
    this.detector = detector;
    this.reference = reference;
  }

  /** Judges paragraphs by the default method. */
  public static ChangeDetection of(Toolkit kit) {
    return of(kit, Options.NONE);
  }

  /** Judges with these options of the detector {@code changes}. */
  public static ChangeDetection of(Toolkit kit, Options options) {
    return new ChangeDetection(kit, options, kit.detector("changes", options), List.of());
  }

  /** Returns a copy whose false-alarm rate holds on these texts, each of which has one writer. */
  public ChangeDetection withReference(Author texts) {
    Corpus corpus = Corpus.of("reference", texts);
    return new ChangeDetection(
        kit, options, detector.withReference(corpus), List.of(KnownWriters.of(corpus)));
  }

  /** Judges a text. */
  public ChangeDetectionReport detect(DocumentFile text) {
    return new ChangeDetectionReport(text, detector.detect(text.document()));
  }

  /**
   * Judges each file of a batch, and saves its JSON. PAN's problems get no verdict: each is taken
   * to have several writers, and every boundary is answered.
   *
   * @throws BadInputException if PAN's problems come with a reference or a false-alarm rate
   */
  public BatchReport detect(Batch batch) {
    if (layoutOf(batch) == Batch.Layout.FILES) {
      return DetectorBatch.run(
          DetectorBatch.dependingOn(batch, detector.provenance(), reference),
          text -> {
            ChangeDetectionReport report = detect(text);
            return DetectorBatch.answer(text, report.detection(), report, report.verdict());
          });
    }
    if (!reference.isEmpty() || options.values().containsKey("false-alarms")) {
      throw new BadInputException(
          "PAN's problems get no verdict, so --reference and --false-alarms do not apply");
    }
    return PanChangesBatch.run(kit, options, batch);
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
