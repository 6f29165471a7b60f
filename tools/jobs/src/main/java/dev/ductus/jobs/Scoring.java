package dev.ductus.jobs;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Document;
import dev.ductus.Metric;
import dev.ductus.Progress;
import dev.ductus.Score;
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
    return new Comparison(metric.score(before.document(), after.document()));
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
      metric.scoreAll(sources.subList(from, to), rewrites.subList(from, to)).stream()
          .map(Comparison::new)
          .forEach(reports);
      progress.update("Scoring", to, sources.size());
    }
  }

  /**
   * A metric's answer.
   *
   * @param score on the scale that the metric's descriptor gives
   */
  public record Comparison(Score score) implements Report {
    @Override
    public String toJson() {
      record Fields(
          Score score, boolean abstained, @JsonInclude(NON_NULL) @Nullable String reason) {}
      String reason = score instanceof Score.Abstention why ? why.reason() : null;
      return Json.write(new Fields(score, reason != null, reason));
    }

    /** Returns a line for a person. */
    public String toText() {
      return DisplayText.of(score) + "\n";
    }
  }
}
