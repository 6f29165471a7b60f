package dev.ductus.jobs;

import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Progress;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.TextRecord;
import dev.ductus.jobs.internal.KnownWriters;
import dev.ductus.jobs.internal.Verifier;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Runs any detector on a file, or on each of its lines.
 *
 * <pre>{@code
 * DetectionReport report = Detecting.of(kit, OperatorName.parse("formality")).detect(letter);
 * }</pre>
 *
 * <p>Immutable and thread-safe. A file with no text is a {@link BadInputException}, while an empty
 * line gets the detector's own answer.
 */
public final class Detecting {
  private static final int LINES_AT_ONCE = 64;

  private final Progress progress;
  private final Detector detector;
  private final List<KnownWriters> known;

  private Detecting(Progress progress, Detector detector, List<KnownWriters> known) {
    this.progress = progress;
    this.detector = detector;
    this.known = known;
  }

  /** Detects with this detector. */
  public static Detecting of(Toolkit kit, OperatorName detector) {
    return new Detecting(
        kit.settings().progress(), kit.detector(detector.id(), detector.options()), List.of());
  }

  /** Returns a copy that has learnt this writer, under the label {@code known}. */
  public Detecting withKnown(Author writer) {
    Corpus corpus = Corpus.of(Verifier.KNOWN, writer);
    return new Detecting(progress, detector.fit(corpus), List.of(KnownWriters.of(corpus)));
  }

  /** Judges a text. */
  public DetectionReport detect(DocumentFile text) {
    return new DetectionReport(detector.detect(text.document()), new CodePoints(text));
  }

  /**
   * Judges texts together, which is faster with a model. Each gets the report that it would alone.
   */
  public List<DetectionReport> detectAll(List<DocumentFile> texts) {
    List<Detection> all = detector.detectAll(texts.stream().map(DocumentFile::document).toList());
    return IntStream.range(0, texts.size())
        .mapToObj(i -> new DetectionReport(all.get(i), new CodePoints(texts.get(i))))
        .toList();
  }

  /** Judges each file of a batch, and saves its JSON. */
  public BatchReport detect(Batch batch) {
    return DetectorBatch.run(
        DetectorBatch.dependingOn(batch, detector.provenance(), known),
        text -> {
          DetectionReport report = detect(text);
          return DetectorBatch.answer(text, report.detection(), report, report.toRow());
        });
  }

  /** Passes on a report for each line, in order. Its offsets count from the start of that line. */
  public void detectLines(DocumentFile text, Consumer<DetectionReport> reports) {
    detectLines(Lines.of(text), answer -> reports.accept(answer.report()));
  }

  /** Passes on an answer for each line or record, in order, as they arrive. */
  public void detectLines(Lines lines, Consumer<LineAnswer<DetectionReport>> answers) {
    new LineJob<DetectionReport>("Detecting", LINES_AT_ONCE, progress) {
      @Override
      List<DetectionReport> answer(List<List<TextRecord>> rows) {
        List<String> texts = texts(rows, 0);
        List<Detection> detections = detector.detectAll(texts.stream().map(Document::of).toList());
        return IntStream.range(0, texts.size())
            .mapToObj(i -> new DetectionReport(detections.get(i), new CodePoints(texts.get(i))))
            .toList();
      }

      @Override
      Map<String, Object> cells(DetectionReport report) {
        return cellsOf(report.detection().scores());
      }
    }.run(List.of(lines), answers);
  }
}
