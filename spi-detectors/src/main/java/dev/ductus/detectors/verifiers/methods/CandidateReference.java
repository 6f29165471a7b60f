package dev.ductus.detectors.verifiers.methods;

import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.WritingSample;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The other people's writing that one candidate is set against.
 *
 * @param population the population
 * @param excluded its pieces by the case's own writers; never changed
 * @param referenceKind where the population came from
 * @param own the candidate's writing, in pieces
 * @param rivals the user's other texts, where they are too few to be the population
 * @param seed the seed of every random choice
 */
public record CandidateReference(
    Population population,
    BitSet excluded,
    ReferenceKind referenceKind,
    List<WritingSample> own,
    List<WritingSample> rivals,
    long seed) {

  /** Returns the indices of the pieces that may stand for someone else. */
  public int[] others() {
    return IntStream.range(0, population.pieces.size()).filter(i -> !excluded.get(i)).toArray();
  }
}
