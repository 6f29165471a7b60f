package dev.ductus.jobs;

import dev.ductus.Detection;
import dev.ductus.Evidence;
import dev.ductus.Score;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Any detector's answer. Immutable. A score that the detector could not give is an abstention.
 *
 * <pre>{@code
 * boolean answered = !report.detection().abstained();
 * }</pre>
 */
public final class DetectionReport implements Report {
  private record Fields(
      boolean abstained,
      Map<String, Score> scores,
      List<Evidence> evidence,
      List<String> warnings) {}

  private final Detection detection;
  private final CodePoints offsets;

  DetectionReport(Detection detection, CodePoints offsets) {
    this.detection = detection;
    this.offsets = offsets;
  }

  /** Returns the scores, evidence and warnings. */
  public Detection detection() {
    return detection;
  }

  @Override
  public String toJson() {
    List<Evidence> evidence = offsets.evidence(detection.evidence());
    return Json.write(
        new Fields(detection.abstained(), detection.scores(), evidence, detection.warnings()));
  }

  /** Returns a line for each score and each item of evidence. */
  public String toText() {
    return Stream.concat(
            scores(),
            detection.evidence().stream().map(e -> "  " + DisplayText.printable(e.description())))
        .collect(Collectors.joining("\n", "", "\n"));
  }

  /** Returns the scores alone, with tabs between them and no line end. */
  public String toRow() {
    return scores().collect(Collectors.joining("\t"));
  }

  private Stream<String> scores() {
    return detection.scores().entrySet().stream()
        .map(
            score ->
                DisplayText.printable(score.getKey() + " " + DisplayText.of(score.getValue())));
  }
}
