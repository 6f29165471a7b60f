package dev.ductus.models.graph;

/** How T5 and MPNet group the distances between tokens. */
final class RelativePositionBuckets {
  private RelativePositionBuckets() {}

  /** Gives half of the buckets to the keys before a query, and half to those after it. */
  static int bothWays(int distance, int buckets, int farthest) {
    return (distance > 0 ? buckets / 2 : 0) + bucket(Math.abs(distance), buckets / 2, farthest);
  }

  /** Near distances have a bucket each, and far ones share buckets of growing width. */
  static int bucket(int distance, int buckets, int farthest) {
    int exact = buckets / 2;
    if (distance < exact) {
      return distance;
    }
    // The margin keeps a power of two from rounding down into the bucket before.
    double share = Math.log((double) distance / exact) / Math.log((double) farthest / exact) + 1e-9;
    return Math.min(buckets - 1, exact + (int) (share * (buckets - exact)));
  }
}
