package dev.ductus.training.transfer;

import dev.ductus.training.transfer.NearestNeighbours.Nearest;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The sentences of two lists that are each other's best match by the margin of Artetxe and Schwenk
 * (2019): a cosine over the mean cosine of both sentences with their nearest neighbours. That
 * discounts a sentence that is close to everything.
 */
final class MarginMatcher {
  private static final int NEIGHBOURS = 4;

  private final Nearest[] left;
  private final Nearest[] right;

  /** Matches two lists of unit vectors. */
  MarginMatcher(float[][] left, float[][] right, NearestNeighbours neighbours) {
    this.left = neighbours.find(left, right, NEIGHBOURS);
    this.right = neighbours.find(right, left, NEIGHBOURS);
  }

  /** Returns the right sentence that a left one is paired with, or -1 if it has none. */
  int partner(int sentence) {
    int best = best(left[sentence], right);
    return best >= 0 && best(right[best], left) == sentence ? best : -1;
  }

  /** Returns the margin of a left sentence with its best match. */
  double margin(int sentence) {
    return places(left[sentence])
        .mapToDouble(i -> margin(left[sentence], i, right))
        .max()
        .orElse(0);
  }

  /** Returns the right sentences that are nearest to a left one. */
  IntStream nearLeft(int sentence) {
    return Arrays.stream(left[sentence].keys).filter(key -> key >= 0);
  }

  /** Returns the left sentences that are nearest to a right one. */
  IntStream nearRight(int sentence) {
    return Arrays.stream(right[sentence].keys).filter(key -> key >= 0);
  }

  private static int best(Nearest own, Nearest[] others) {
    return places(own)
        .reduce((a, b) -> margin(own, b, others) > margin(own, a, others) ? b : a)
        .stream()
        .map(place -> own.keys[place])
        .findFirst()
        .orElse(-1);
  }

  private static double margin(Nearest own, int place, Nearest[] others) {
    double usual = (mean(own) + mean(others[own.keys[place]])) / 2;
    return own.cosines[place] / Math.max(usual, Double.MIN_NORMAL);
  }

  private static double mean(Nearest nearest) {
    return places(nearest).mapToDouble(i -> nearest.cosines[i]).average().orElse(0);
  }

  private static IntStream places(Nearest nearest) {
    return IntStream.range(0, nearest.keys.length).filter(i -> nearest.keys[i] >= 0);
  }
}
