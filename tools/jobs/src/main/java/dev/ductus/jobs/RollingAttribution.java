package dev.ductus.jobs;

import com.google.common.math.IntMath;
import dev.ductus.Detection;
import dev.ductus.Document;
import dev.ductus.Settings;
import dev.ductus.Span;
import dev.ductus.detectors.style.counts.WordSequence;
import dev.ductus.documents.DocumentFile;
import dev.ductus.jobs.internal.Work;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Moves a window along a text, and judges what it shows at each stop. */
final class RollingAttribution {
  private final DocumentFile text;
  private final WordSequence words;
  private final int size;
  private final int step;

  RollingAttribution(DocumentFile text, int window, int step) {
    this.text = text;
    this.step = step;
    words = new WordSequence(text.document().text(), Locale.ROOT);
    size = Math.min(window, words.size());
  }

  RollingReport run(Function<Document, Detection> judge, Settings settings) {
    int last = words.size() - size;
    List<Integer> firsts =
        IntStream.rangeClosed(0, IntMath.divide(last, step, RoundingMode.CEILING))
            .mapToObj(i -> (int) Math.min(last, (long) i * step))
            .toList();
    return new RollingReport(
        text,
        words.size(),
        size,
        step,
        Work.map("Attributing windows", firsts, settings, first -> window(first, judge)));
  }

  private RollingReport.Window window(int first, Function<Document, Detection> judge) {
    int start = size == 0 ? 0 : words.border(first);
    String passage = words.text().substring(start, words.border(first + size)).stripTrailing();
    return new RollingReport.Window(
        new Span(start, start + passage.length()), first, judge.apply(Document.of(passage)));
  }
}
