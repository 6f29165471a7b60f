package dev.ductus.detectors.verifiers.methods;

import dev.ductus.detectors.verifiers.features.AuthorSamples;
import dev.ductus.detectors.verifiers.features.FeatureFamily;
import dev.ductus.detectors.verifiers.features.FeatureScaler;
import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.learning.VectorMath;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Distances between the standardised rates of the most frequent words: the mean difference of
 * Burrows (2002), or the angle of Smith and Aldridge (2011).
 */
public record DeltaMethod(boolean cosine, int size) implements VerificationMethod {
  @Override
  public Model model(AuthorSamples known, CandidateReference reference) {
    Table table = table(reference.population());
    float[] profile = table.vector(known.pooled());
    CohortNormalizer ofKnown = CohortNormalizer.of(table.likeness(profile), reference.excluded());
    return questioned -> {
      double likeness = table.likeness(profile, table.vector(questioned));
      return new RawScore(
          reference.referenceKind(),
          CohortNormalizer.standOut(likeness, ofKnown, table.cohort(questioned, reference)));
    };
  }

  @Override
  public Optional<Ranker> ranker(List<AuthorSamples> candidates, Population lineup) {
    Table table = table(lineup);
    List<float[]> profiles = candidates.stream().map(w -> table.vector(w.pooled())).toList();
    return Optional.of(
        questioned -> {
          float[] vector = table.vector(questioned);
          return profiles.stream()
              .mapToDouble(profile -> table.likeness(profile, vector))
              .toArray();
        });
  }

  @Override
  public List<Part> features() {
    return List.of(new Part(FeatureFamily.WORDS, size, 1));
  }

  private Table table(Population population) {
    return population.memo.get(this, () -> new Table(population, cosine, size));
  }

  /** A population's standardised rates, stored by word. */
  private static final class Table {
    private final boolean cosine;
    private final FeatureScaler scaler;
    private final int pieces;
    private final float[][] columns;

    Table(Population population, boolean cosine, int size) {
      this.cosine = cosine;
      scaler = population.scaler(FeatureFamily.WORDS, size);
      pieces = population.pieces.size();
      columns = new float[scaler.size()][pieces];
      for (int piece = 0; piece < pieces; piece++) {
        float[] vector = standardise(population.pieces.get(piece));
        for (int word = 0; word < vector.length; word++) {
          columns[word][piece] = vector[word];
        }
      }
    }

    float[] vector(WritingSample sample) {
      return sample.memo.get(this, () -> standardise(sample));
    }

    /** Scales the vector so that a sum of products, or of differences, is the measure. */
    private float[] standardise(WritingSample sample) {
      float[] vector = scaler.standardise(sample);
      float length =
          cosine ? (float) Math.sqrt(1e-12 + VectorMath.dot(vector, vector)) : vector.length;
      for (int i = 0; i < vector.length; i++) {
        vector[i] /= length;
      }
      return vector;
    }

    /** One cohort serves all candidates: a median hardly minds one candidate's texts among them. */
    CohortNormalizer cohort(WritingSample questioned, CandidateReference reference) {
      BitSet excluded =
          reference.referenceKind() == ReferenceKind.LINEUP ? new BitSet() : reference.excluded();
      return questioned.memo.get(
          List.of(this, excluded),
          () -> CohortNormalizer.of(likeness(vector(questioned)), excluded));
    }

    double likeness(float[] a, float[] b) {
      double sum = 0;
      for (int i = 0; i < a.length; i++) {
        sum += cosine ? a[i] * b[i] : -Math.abs(a[i] - b[i]);
      }
      return sum;
    }

    double[] likeness(float[] vector) {
      float[] sums = new float[pieces];
      for (int word = 0; word < vector.length; word++) {
        if (cosine) {
          VectorMath.addScaled(sums, vector[word], columns[word]);
        } else {
          subtractDistances(sums, vector[word], columns[word]);
        }
      }
      double[] likeness = new double[pieces];
      Arrays.setAll(likeness, i -> sums[i]);
      return likeness;
    }

    private static void subtractDistances(float[] sums, float value, float[] column) {
      for (int i = 0; i < sums.length; i++) {
        sums[i] -= Math.abs(value - column[i]);
      }
    }
  }
}
