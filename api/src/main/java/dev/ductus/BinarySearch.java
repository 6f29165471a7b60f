package dev.ductus;

import java.util.function.IntPredicate;

/** Binary search by predicate. */
final class BinarySearch {
  private BinarySearch() {}

  /** Returns the first index at which a false-then-true predicate holds, or {@code size}. */
  static int first(int size, IntPredicate test) {
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (test.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
