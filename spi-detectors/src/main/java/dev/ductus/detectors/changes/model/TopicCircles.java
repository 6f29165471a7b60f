package dev.ductus.detectors.changes.model;

import com.google.common.base.Functions;
import com.google.common.collect.Maps;
import com.google.common.collect.Ordering;
import dev.ductus.spi.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Parts essays greedily into small circles that share their content words. */
final class TopicCircles {
  private TopicCircles() {}

  /** Returns circles of the essays' positions. The last takes what is left over as well. */
  static List<List<Integer>> of(List<List<WeightedBlock>> essays, int size) {
    List<Integer> left = new ArrayList<>(IntStream.range(0, essays.size()).boxed().toList());
    List<List<Integer>> circles = new ArrayList<>();
    while (left.size() >= 2 * size) {
      List<WeightedBlock> first = essays.get(left.get(0));
      Map<Integer, Double> overlaps = Maps.toMap(left, other -> overlap(first, essays.get(other)));
      List<Integer> circle =
          Ordering.natural().onResultOf(Functions.forMap(overlaps)).greatestOf(left, size);
      left.removeAll(circle);
      circles.add(circle);
    }
    circles.add(left);
    return circles;
  }

  private static double overlap(List<WeightedBlock> first, List<WeightedBlock> other) {
    Cancellation.check();
    double dot = 0;
    double mass = 1;
    for (WeightedBlock block : other) {
      mass += block.mass(BlockReading.CONTENT);
      for (WeightedBlock own : first) {
        dot += own.dot(block, BlockReading.CONTENT);
      }
    }
    return dot / mass;
  }
}
