package dev.ductus.jobs;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ductus.Detection;
import dev.ductus.Span;
import dev.ductus.detectors.authorship.Findings;
import dev.ductus.documents.DocumentFile;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The JSON fields that end both a verification and an attribution, and their shared wording. */
@JsonInclude(NON_NULL)
record AuthorshipDetails(
    boolean abstained,
    @Nullable String reason,
    String reference,
    @Nullable List<Double> log10LrBounds,
    List<Item> evidence,
    List<String> warnings) {
  record Item(String description, double weight, List<Span> spans) {}

  static AuthorshipDetails of(DocumentFile text, Detection detection) {
    Findings findings = findings(detection);
    CodePoints offsets = new CodePoints(text);
    return new AuthorshipDetails(
        detection.abstained(),
        findings.abstention().orElse(null),
        findings.reference(),
        findings.bounds().map(b -> List.of(b.lowest(), b.highest())).orElse(null),
        detection.evidence().stream()
            .map(e -> new Item(e.description(), e.weight(), offsets.spans(e.spans())))
            .toList(),
        detection.warnings());
  }

  static Findings findings(Detection detection) {
    return detection.details(Findings.class).orElseThrow();
  }

  static String noAnswer(Findings findings) {
    return "No answer. " + findings.abstention().orElseThrow() + ".";
  }

  /** Lists the evidence on each side, under its heading. */
  static String sides(Detection detection, String upwards, String downwards) {
    return side(detection, upwards, true) + side(detection, downwards, false);
  }

  private static String side(Detection detection, String heading, boolean upwards) {
    String lines =
        detection.evidence().stream()
            .filter(e -> (e.weight() > 0) == upwards)
            .map(e -> DisplayText.format("  %+.3f  %s\n", e.weight(), plain(e.description())))
            .collect(Collectors.joining());
    return lines.isEmpty() ? "" : "\n" + heading + ":\n" + lines;
  }

  /** Users' text must not drive the terminal. */
  static String plain(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }
}
