package dev.ductus.detectors.changes.model;

import dev.ductus.stylometry.habits.Habits;
import java.util.List;

/** Some pieces of prose, taken together. It is immutable. */
final class ProseBlock {
  final List<UnitFeatures> pieces;
  final Habits habits;

  /** Joins the pieces, of which there may be none. */
  ProseBlock(List<UnitFeatures> pieces) {
    this.pieces = List.copyOf(pieces);
    this.habits = pieces.stream().map(piece -> piece.habits).reduce(Habits.NONE, Habits::plus);
  }

  /** Returns this block's share of the words in both, which is never 0 or 1. */
  double share(ProseBlock other) {
    return (habits.words() + 1.0) / (habits.words() + other.habits.words() + 2);
  }
}
