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
import dev.ductus.formats.TextFile;
import java.util.List;
import java.util.function.Consumer;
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
    List<Document> sources = TextFile.of(before).lines().stream().map(Document::of).toList();
    List<Document> rewrites = TextFile.of(after).lines().stream().map(Document::of).toList();
    if (sources.size() != rewrites.size()) {
      throw new BadInputException(
          "The lines do not pair up: %s has %s, and %s has %s"
              .formatted(before.name(), sources.size(), after.name(), rewrites.size()));
    }
    for (int from = 0; from < sources.size(); from += LINES_AT_ONCE) {
      int to = Math.min(sources.size(), from + LINES_AT_ONCE);
      List<Explanation> answers =
          metric.explainAll(sources.subList(from, to), rewrites.subList(from, to));
      for (int i = from; i < to; i++) {
        reports.accept(
            new Comparison(answers.get(i - from), line(sources.get(i)), line(rewrites.get(i))));
      }
      progress.update("Scoring", to, sources.size());
    }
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
