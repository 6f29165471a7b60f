package dev.ductus.detectors.verifiers;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Distances between the standardised rates of the most frequent words: the mean difference of
 * Burrows (2002), or the angle of Smith and Aldridge (2011).
 */
record Delta(boolean cosine, int size) implements Method {
  @Override
  public Model model(Writer known, Backdrop backdrop) {
    Table table = table(backdrop.population());
    float[] profile = table.vector(known.pooled());
    Cohort ofKnown = Cohort.of(table.likeness(profile), backdrop.excluded());
    return questioned -> {
      double likeness = table.likeness(profile, table.vector(questioned));
      return new Reading(
          backdrop.condition(),
          Cohort.standOut(likeness, ofKnown, table.cohort(questioned, backdrop)));
    };
  }

  @Override
  public Optional<Ranker> ranker(List<Writer> candidates, Population lineup) {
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
  public List<Space.Part> features() {
    return List.of(new Space.Part(View.WORDS, size, 1));
  }

  private Table table(Population population) {
    return population.memo.get(this, () -> new Table(population, cosine, size));
  }

  /** A population's standardised rates, stored by word. */
  private static final class Table {
    private final boolean cosine;
    private final Scale scale;
    private final int pieces;
    private final float[][] columns;

    Table(Population population, boolean cosine, int size) {
      this.cosine = cosine;
      scale = population.scale(View.WORDS, size);
      pieces = population.pieces.size();
      columns = new float[scale.size()][pieces];
      for (int piece = 0; piece < pieces; piece++) {
        float[] vector = standardise(population.pieces.get(piece));
        for (int word = 0; word < vector.length; word++) {
          columns[word][piece] = vector[word];
        }
      }
    }

    float[] vector(Sample sample) {
      return sample.memo.get(this, () -> standardise(sample));
    }

    /** Scales the vector so that a sum of products, or of differences, is the measure. */
    private float[] standardise(Sample sample) {
      float[] vector = scale.standardise(sample);
      double squares = 1e-12;
      for (float value : vector) {
        squares += value * value;
      }
      float length = cosine ? (float) Math.sqrt(squares) : vector.length;
      for (int i = 0; i < vector.length; i++) {
        vector[i] /= length;
      }
      return vector;
    }

    /** One cohort serves all candidates: a median hardly minds one candidate's texts among them. */
    Cohort cohort(Sample questioned, Backdrop backdrop) {
      BitSet excluded =
          backdrop.condition() == Condition.LINEUP ? new BitSet() : backdrop.excluded();
      return questioned.memo.get(
          List.of(this, excluded), () -> Cohort.of(likeness(vector(questioned)), excluded));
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
          Rows.addScaled(sums, vector[word], columns[word]);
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
