package dev.ductus.jobs;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ductus.Detection;
import dev.ductus.Score;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.detectors.authorship.Support;
import dev.ductus.documents.DocumentFile;
import dev.ductus.jobs.internal.Verifier;
import org.jspecify.annotations.Nullable;

/**
 * How far a text's style speaks for the known writer. Immutable.
 *
 * <pre>{@code
 * if (report.log10Lr() instanceof Score.Value ratio && ratio.value() > 1) {
 *   Files.writeString(Path.of("evidence.html"), report.toHtml());
 * }
 * }</pre>
 *
 * @param text the questioned text
 * @param detection the evidence and warnings, with {@link Findings} as its details
 */
public record VerificationReport(DocumentFile text, Detection detection) implements Report {
  private record Fields(
      double score,
      double log10Lr,
      String verdict,
      @JsonUnwrapped AuthorshipDetails details,
      @JsonInclude(NON_NULL) CaseRecord.@Nullable Stored record) {}

  /** Returns the bounds, the reference and any abstention's reason. */
  public Findings findings() {
    return AuthorshipDetails.findings(detection);
  }

  /** Returns the log10 ratio for the known writer, or an abstention. */
  public Score log10Lr() {
    return findings().candidates().get(0).log10Lr();
  }

  /** Returns the answer in a sentence. */
  public String verdict() {
    if (detection.abstained()) {
      return AuthorshipDetails.noAnswer(findings());
    }
    Support support = Support.of(ratio());
    if (support == Support.INCONCLUSIVE) {
      return "Inconclusive: the style is about as likely from this writer as from someone else.";
    }
    return "The style gives %s support for %s."
        .formatted(support, ratio() > 0 ? "the same writer" : "a different writer");
  }

  @Override
  public String toJson() {
    return json(null);
  }

  /**
   * Returns the JSON with the case's record in it, as {@code verify --json} prints for one text.
   */
  public String toJson(CaseRecord record) {
    return json(record.stored);
  }

  /** Returns a page that shows the ratio on its scale, and the evidence in the whole text. */
  public String toHtml() {
    return VerificationPage.of(this).html();
  }

  /** Returns the verdict and its evidence, as lines for a person. */
  public String toText() {
    if (detection.abstained()) {
      return verdict() + "\n";
    }
    String bounds =
        findings()
            .bounds()
            .map(
                b ->
                    DisplayText.format(
                        "; the calibration supports %+.2f to %+.2f", b.lowest(), b.highest()))
            .orElse("");
    return "%s\nIt is %s%s).\n\"Someone else\" stands for %s.\n"
            .formatted(verdict(), odds(), bounds, findings().reference())
        + AuthorshipDetails.sides(detection, "For the same writer", "For a different writer");
  }

  /** Words the ratio, and leaves its bracket open. */
  String odds() {
    return DisplayText.format(
        "%.1f times as likely if %s wrote it (log10 ratio %+.2f",
        Math.pow(10, Math.abs(ratio())),
        ratio() > 0 ? "the known writer, and not someone else," : "someone else",
        ratio());
  }

  private double ratio() {
    return log10Lr().asDouble().orElse(0);
  }

  private String json(CaseRecord.@Nullable Stored record) {
    AuthorshipDetails details = AuthorshipDetails.of(text, detection);
    return Json.write(
        new Fields(Verifier.probability(log10Lr()), ratio(), verdict(), details, record));
  }
}
