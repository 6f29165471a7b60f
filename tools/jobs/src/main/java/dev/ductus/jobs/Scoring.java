package dev.ductus.jobs;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Metric.Explanation;
import dev.ductus.Progress;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
import dev.ductus.formats.TextRecord;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Compares a file with its rewrite, by any metric.
 *
 * <pre>{@code
 * Score kept = Scoring.of(kit, OperatorName.parse("content")).score(letter, masked).score();
 * }</pre>
 *
 * <p>Immutable and thread-safe. A file with no text is a {@link BadInputException}.
 */
public final class Scoring {
  private static final int LINES_AT_ONCE = 64;

  private final Progress progress;
  private final Metric metric;

  private Scoring(Progress progress, Metric metric) {
    this.progress = progress;
    this.metric = metric;
  }

  /** Scores with this metric. */
  public static Scoring of(Toolkit kit, OperatorName metric) {
    return new Scoring(kit.settings().progress(), kit.metric(metric.id(), metric.options()));
  }

  /** Returns a copy that has learnt the writer, for a metric that needs to. */
  public Scoring withAuthor(Author writer) {
    return new Scoring(progress, metric.fit(writer));
  }

  /** Compares the two texts. */
  public Comparison score(DocumentFile before, DocumentFile after) {
    Document source = before.document();
    Document rewrite = after.document();
    return new Comparison(
        metric.explainAll(List.of(source), List.of(rewrite)).get(0),
        new Side(source, new CodePoints(before)),
        new Side(rewrite, new CodePoints(after)));
  }

  /**
   * Passes on a comparison for each pair of lines, in order.
   *
   * @throws BadInputException if the files differ in their number of lines
   */
  public void scoreLines(DocumentFile before, DocumentFile after, Consumer<Comparison> reports) {
    scoreLines(Lines.of(before), Lines.of(after), answer -> reports.accept(answer.report()));
  }

  /**
   * Passes on an answer for each pair of lines or records, in order, as they arrive. A pair with
   * two different ids fails.
   *
   * @throws BadInputException when one input ends before the other
   */
  public void scoreLines(Lines before, Lines after, Consumer<LineAnswer<Comparison>> answers) {
    new LineJob<Comparison>("Scoring", LINES_AT_ONCE, progress) {
      @Override
      List<Comparison> answer(List<List<TextRecord>> rows) {
        List<Document> sources = texts(rows, 0).stream().map(Document::of).toList();
        List<Document> rewrites = texts(rows, 1).stream().map(Document::of).toList();
        List<Explanation> found = metric.explainAll(sources, rewrites);
        return IntStream.range(0, rows.size())
            .mapToObj(
                i -> new Comparison(found.get(i), line(sources.get(i)), line(rewrites.get(i))))
            .toList();
      }

      @Override
      Map<String, Object> cells(Comparison report) {
        return cellsOf(Map.of("score", report.score()));
      }
    }.run(List.of(before, after), answers);
  }

  private static Side line(Document line) {
    return new Side(line, new CodePoints(line.text()));
  }

  private record Side(Document document, CodePoints offsets) {
    /** Returns a field with the words at these places, or nothing if there are none. */
    String field(String label, List<Span> words) {
      StringBuilder field = new StringBuilder();
      int end = 0;
      for (Span word : words) {
        String gap = document.text().substring(Math.min(end, word.start()), word.start());
        field.append(
            field.isEmpty() ? "\t" + label : gap.isBlank() ? gap.replaceAll("\\s+", " ") : " ... ");
        field.append(DisplayText.printable(word.of(document.text())));
        end = word.end();
      }
      return field.toString();
    }
  }

  /** A metric's answer. Immutable. */
  public static final class Comparison implements Report {
    private final Explanation explanation;
    private final Side before;
    private final Side after;

    private Comparison(Explanation explanation, Side before, Side after) {
      this.explanation = explanation;
      this.before = before;
      this.after = after;
    }

    /** Returns the score, on the scale that the metric's descriptor gives. */
    public Score score() {
      return explanation.score();
    }

    /** Returns the score with the words that lowered it, if the metric can locate them. */
    public Explanation explanation() {
      return explanation;
    }

    @Override
    public String toJson() {
      record Fields(
          Score score,
          boolean abstained,
          @JsonInclude(NON_NULL) @Nullable String reason,
          @JsonInclude(NON_EMPTY) List<Span> lost,
          @JsonInclude(NON_EMPTY) List<Span> doubtful) {}
      String reason = score() instanceof Score.Abstention why ? why.reason() : null;
      return Json.write(
          new Fields(
              score(),
              reason != null,
              reason,
              before.offsets().spans(explanation.lost()),
              after.offsets().spans(explanation.doubtful())));
    }

    /** Returns a line for a person. */
    public String toText() {
      return DisplayText.of(score())
          + before.field("lost: ", explanation.lost())
          + after.field("doubtful: ", explanation.doubtful())
          + "\n";
    }
  }
}
