package dev.ductus.detectors.verifiers.methods;

import com.google.common.primitives.Ints;
import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.FeatureFamily;
import dev.ductus.detectors.verifiers.features.FeatureScaler;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.detectors.verifiers.features.WritingSample;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The general impostors method (Koppel and Winter, 2014; Seidman, 2013), with the min-max measure
 * on character n-grams. Each round takes half the features, one known text and some impostors, and
 * asks which is most like the questioned text.
 */
public final class ImpostorsMethod implements VerificationMethod {
  private static final int ROUNDS = 100;
  private static final int NEAREST = 100;
  private static final int IN_A_ROUND = 25;

  /** Features are drawn in blocks, so that one pass over a pair of texts serves every round. */
  private static final int BLOCKS = Long.SIZE;

  @Override
  public Model model(AuthorSamples known, CandidateReference reference) {
    FeatureScaler scaler = reference.population().scaler(FeatureFamily.CHARACTERS);
    int[] others = reference.others();
    return questioned -> {
      Rates rates = Rates.of(questioned, scaler);
      List<Overlap> all =
          questioned.memo.get(
              List.of(ImpostorsMethod.class, reference.population()),
              () -> rates.overlaps(reference.population().pieces, scaler));
      List<Overlap> nearest =
          Arrays.stream(others)
              .mapToObj(all::get)
              .sorted(Comparator.comparingDouble(overlap -> -overlap.whole))
              .limit(NEAREST)
              .toList();
      return play(rates.overlaps(reference.own(), scaler), nearest, reference);
    };
  }

  private static RawScore play(
      List<Overlap> own, List<Overlap> impostors, CandidateReference reference) {
    Random random = new Random(reference.seed());
    int[] order = IntStream.range(0, impostors.size()).toArray();
    int drawn = Math.min(IN_A_ROUND, order.length);
    double wins = 0;
    double beaten = 0;
    for (int round = 0; round < ROUNDS; round++) {
      long blocks = random.nextLong();
      double likeness = own.get(round % own.size()).likeness(blocks);
      Collections.shuffle(Ints.asList(order), random);
      int below = 0;
      for (int i = 0; i < drawn; i++) {
        below += impostors.get(order[i]).likeness(blocks) < likeness ? 1 : 0;
      }
      wins += below == drawn ? 1 : 0;
      beaten += (double) below / drawn;
    }
    // The share of wins is zero for most pairs. The share of impostors beaten still orders them.
    return new RawScore(reference.referenceKind(), wins / ROUNDS, beaten / ROUNDS);
  }

  /** Several candidates may beat every impostor, and then their likeness must decide. */
  @Override
  public Optional<Ranker> ranker(List<AuthorSamples> candidates, Population lineup) {
    FeatureScaler scaler = lineup.scaler(FeatureFamily.CHARACTERS);
    return Optional.of(
        questioned -> {
          List<Overlap> all = Rates.of(questioned, scaler).overlaps(lineup.pieces, scaler);
          return IntStream.range(0, candidates.size())
              .mapToObj(i -> all.subList(lineup.start(i), lineup.end(i)))
              .mapToDouble(own -> own.stream().mapToDouble(o -> o.whole).average().orElseThrow())
              .toArray();
        });
  }

  @Override
  public boolean ranksByRatioToo(boolean manyCandidates) {
    return true;
  }

  @Override
  public List<Part> features() {
    return List.of(new Part(FeatureFamily.CHARACTERS, FeatureFamily.CHARACTERS.vocabulary, 1));
  }

  /** A sample's rates, each in units of its spread. */
  private static final class Rates {
    private final int[] indices;
    private final float[] values;
    private final float[] sums = new float[BLOCKS];

    Rates(WritingSample sample, FeatureScaler scaler) {
      int[] counts = scaler.counts(sample);
      indices = IntStream.range(0, counts.length).filter(i -> counts[i] > 0).toArray();
      values = new float[indices.length];
      for (int i = 0; i < indices.length; i++) {
        values[i] =
            (float)
                (counts[indices[i]] / sample.length(scaler.family) / scaler.deviations[indices[i]]);
        sums[indices[i] % BLOCKS] += values[i];
      }
    }

    static Rates of(WritingSample sample, FeatureScaler scaler) {
      return sample.memo.get(List.of(Rates.class, scaler), () -> new Rates(sample, scaler));
    }

    List<Overlap> overlaps(List<WritingSample> pieces, FeatureScaler scaler) {
      float[] dense = new float[scaler.size()];
      for (int i = 0; i < indices.length; i++) {
        dense[indices[i]] = values[i];
      }
      return pieces.stream().map(piece -> new Overlap(dense, sums, of(piece, scaler))).toList();
    }
  }

  /** The sums of two samples' lesser and greater rates, in each block. */
  private static final class Overlap {
    private final float[] least = new float[BLOCKS];
    private final float[] most = new float[BLOCKS];
    private final double whole;

    Overlap(float[] dense, float[] sums, Rates other) {
      for (int i = 0; i < other.indices.length; i++) {
        least[other.indices[i] % BLOCKS] += Math.min(dense[other.indices[i]], other.values[i]);
      }
      for (int block = 0; block < BLOCKS; block++) {
        most[block] = sums[block] + other.sums[block] - least[block];
      }
      whole = likeness(-1L);
    }

    double likeness(long blocks) {
      double shared = 0;
      double total = 1e-12;
      for (long rest = blocks; rest != 0; rest &= rest - 1) {
        shared += least[Long.numberOfTrailingZeros(rest)];
        total += most[Long.numberOfTrailingZeros(rest)];
      }
      return shared / total;
    }
  }
}
