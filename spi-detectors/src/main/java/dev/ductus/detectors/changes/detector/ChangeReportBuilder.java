package dev.ductus.detectors.changes.detector;

import com.google.common.collect.Maps;
import dev.ductus.Detection;
import dev.ductus.Evidence;
import dev.ductus.Score;
import dev.ductus.Span;
import dev.ductus.detectors.changes.ChangeReport;
import dev.ductus.detectors.changes.Role;
import dev.ductus.detectors.changes.model.DocumentUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Turns findings about the evidence into detections about the whole document. */
final class ChangeReportBuilder {
  private static final String LABEL = "multi-author";

  private ChangeReportBuilder() {}

  static Detection abstain(ChangeMethod method, SegmentedDocument document, String reason) {
    List<ChangeReport.Stretch> units =
        document.passages().stream()
            .map(passage -> new ChangeReport.Stretch(passage.span(), passage.role(), 1))
            .toList();
    return Detection.of(LABEL, Score.abstain(reason))
        .withDetails(
            new ChangeReport(
                method.id(),
                units,
                Collections.nCopies(Math.max(0, units.size() - 1), 0.5),
                OptionalDouble.empty(),
                Optional.of(reason),
                List.of(),
                Map.of()));
  }

  static Detection of(ChangeMethod method, SegmentedDocument document, Finding finding) {
    List<Integer> writers = finding.writers();
    List<ChangeReport.Stretch> units = new ArrayList<>();
    int prose = -1;
    for (DocumentUnit passage : document.passages()) {
      prose += passage.role() == Role.PROSE ? 1 : 0;
      units.add(
          new ChangeReport.Stretch(
              passage.span(), passage.role(), writers.get(Math.max(0, prose))));
    }
    ChangeReport report =
        new ChangeReport(
            method.id(),
            units,
            spread(document, finding.probabilities(), 0.0),
            finding.pValue(),
            Optional.empty(),
            WriterGrouper.differences(document.evidence(), writers),
            Maps.transformValues(finding.votes(), votes -> spread(document, votes, false)),
            finding.verdict());
    double score =
        finding.pValue().isPresent()
            ? 1 - finding.pValue().getAsDouble()
            : Collections.max(finding.probabilities());
    return Detection.of(LABEL, Score.of(score)).withEvidence(evidence(report)).withDetails(report);
  }

  /** Puts each answer at the boundary before the later of its two units. */
  private static <T> List<T> spread(SegmentedDocument document, List<T> answers, T elsewhere) {
    List<T> all = new ArrayList<>();
    int seen = 0;
    for (DocumentUnit passage : document.passages()) {
      boolean prose = passage.role() == Role.PROSE;
      all.add(prose && seen > 0 ? answers.get(seen - 1) : elsewhere);
      seen += prose ? 1 : 0;
    }
    return List.copyOf(all.subList(1, all.size()));
  }

  private static List<Evidence> evidence(ChangeReport report) {
    List<Evidence> evidence = new ArrayList<>();
    for (ChangeReport.Difference difference : report.differences()) {
      List<Span> spans =
          report.units().stream()
              .filter(unit -> unit.writer() == difference.writer() && unit.role() == Role.PROSE)
              .map(ChangeReport.Stretch::span)
              .toList();
      String description =
          String.format(
              Locale.ROOT,
              "Writer %d has %s: %.0f in 1,000 words, against %.0f elsewhere",
              difference.writer(),
              difference.habit(),
              difference.here(),
              difference.elsewhere());
      evidence.add(new Evidence(LABEL, description, difference.strength(), spans));
    }
    evidence.sort(Comparator.comparingDouble(Evidence::weight).reversed());
    return evidence;
  }
}
