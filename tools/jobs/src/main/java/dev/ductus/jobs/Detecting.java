package dev.ductus.jobs;

import com.google.common.collect.Lists;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Corpus;
import dev.ductus.Detection;
import dev.ductus.Detector;
import dev.ductus.Document;
import dev.ductus.Progress;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.TextFile;
import dev.ductus.jobs.internal.KnownWriters;
import dev.ductus.jobs.internal.Verifier;
import java.util.List;
import java.util.function.Consumer;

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
    List<String> lines = TextFile.of(text).lines();
    int done = 0;
    for (List<String> group : Lists.partition(lines, LINES_AT_ONCE)) {
      List<Detection> detections = detector.detectAll(group.stream().map(Document::of).toList());
      for (int i = 0; i < group.size(); i++) {
        reports.accept(new DetectionReport(detections.get(i), new CodePoints(group.get(i))));
      }
      done += group.size();
      progress.update("Detecting", done, lines.size());
    }
  }
}
