package dev.ductus.detectors.verifiers;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The other people's writing that one candidate is set against.
 *
 * @param population the population
 * @param excluded its pieces by the case's own writers; never changed
 * @param condition where the population came from
 * @param own the candidate's writing, in pieces
 * @param rivals the user's other texts, where they are too few to be the population
 * @param seed the seed of every random choice
 */
record Backdrop(
    Population population,
    BitSet excluded,
    Condition condition,
    List<Sample> own,
    List<Sample> rivals,
    long seed) {

  /** Returns the indices of the pieces that may stand for someone else. */
  int[] others() {
    return IntStream.range(0, population.pieces.size()).filter(i -> !excluded.get(i)).toArray();
  }
}
