package dev.ductus.detectors.verifiers.methods;

import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.WhitenedSpace;
import dev.ductus.detectors.verifiers.features.WritingSample;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The other people's writing that one candidate is set against.
 *
 * @param population the population
 * @param excluded its pieces that do not stand for someone else; never changed
 * @param referenceKind where the population came from
 * @param own the candidate's writing, in pieces
 * @param rivals the user's other texts, where they stand for someone else and the population only
 *     gives the scale
 * @param seed the seed of every random choice
 */
public record CandidateReference(
    Population population,
    BitSet excluded,
    ReferenceKind referenceKind,
    List<WritingSample> own,
    List<WritingSample> rivals,
    long seed) {

  /** Returns the indices of the population's pieces that are not excluded. */
  public int[] others() {
    return IntStream.range(0, population.pieces.size()).filter(i -> !excluded.get(i)).toArray();
  }

  /** Returns the pieces that stand for someone else. */
  public List<WritingSample> someoneElse() {
    return rivals.isEmpty()
        ? IntStream.of(others()).mapToObj(population.pieces::get).toList()
        : rivals;
  }

  /** Returns the population whitened without the case's own writers, who are never shipped. */
  public WhitenedSpace.View whitened() {
    return WhitenedSpace.of(population)
        .without(referenceKind == ReferenceKind.NEAREST ? new BitSet() : excluded);
  }
}
