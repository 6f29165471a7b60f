package dev.ductus.detectors.changes.detector;

import dev.ductus.detectors.changes.ChangeReport;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What was found in the units that are evidence.
 *
 * @param writers each unit's, from 1
 * @param probabilities of a change at each boundary
 */
record Finding(
    List<Integer> writers,
    List<Double> probabilities,
    OptionalDouble pValue,
    Map<String, List<Boolean>> votes,
    Optional<ChangeReport.Verdict> verdict) {}
