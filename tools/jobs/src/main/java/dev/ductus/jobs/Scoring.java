package dev.ductus.jobs;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ductus.Author;
import dev.ductus.BadInputException;
import dev.ductus.Metric;
import dev.ductus.Score;
import dev.ductus.Toolkit;
import dev.ductus.documents.DocumentFile;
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
  private final Metric metric;

  private Scoring(Metric metric) {
    this.metric = metric;
  }

  /** Scores with this metric. */
  public static Scoring of(Toolkit kit, OperatorName metric) {
    return new Scoring(kit.metric(metric.id(), metric.options()));
  }

  /** Returns a copy that has learnt the writer, for a metric that needs to. */
  public Scoring withAuthor(Author writer) {
    return new Scoring(metric.fit(writer));
  }

  /** Compares the two texts. */
  public Comparison score(DocumentFile before, DocumentFile after) {
    return new Comparison(metric.score(before.document(), after.document()));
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
