package dev.ductus.detectors.changes.detector;

import dev.ductus.learning.VectorMath;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** A method's answer at each boundary between the units that are evidence. */
record BoundaryScores(
    List<Double> probabilities,
    List<Boolean> changes,
    OptionalDouble pValue,
    Map<String, List<Boolean>> votes) {

  static List<Boolean> above(float[] logOdds, float threshold) {
    return IntStream.range(0, logOdds.length).mapToObj(i -> logOdds[i] > threshold).toList();
  }

  static List<Double> probabilities(float[] logOdds) {
    return IntStream.range(0, logOdds.length)
        .mapToObj(i -> VectorMath.sigmoid(logOdds[i]))
        .toList();
  }
}
