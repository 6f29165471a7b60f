package dev.ductus.detectors.changes.model;

import java.util.List;

/** Consecutive blocks or units, from {@code start} up to but not including {@code end}. */
public record Run(int start, int end) {
  /** Returns whether the run has this position. */
  public boolean contains(int position) {
    return start <= position && position < end;
  }

  /** Returns whether two runs have a position in common. */
  public boolean overlaps(Run other) {
    return start < other.end && other.start < end;
  }

  /** Returns the run's part of a list. */
  public <T> List<T> of(List<T> all) {
    return all.subList(start, end);
  }

  /** Returns the number of positions. */
  public int length() {
    return end - start;
  }
}
