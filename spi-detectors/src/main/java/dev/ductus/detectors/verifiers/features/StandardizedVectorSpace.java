package dev.ductus.detectors.verifiers.features;

import dev.ductus.learning.SparseVector;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Samples as unit vectors of standardised rates, centred on a population, with a set share of the
 * length for each family.
 *
 * <p>Centring would make every vector dense. So a {@link SparseVector} holds the uncentred values,
 * and one more coordinate for each family that says how much of the family's centre to take away. A
 * {@linkplain #dense dense} vector holds the centred values, and in that coordinate its product
 * with the centre. The plain product of one of each is then the product of the centred vectors.
 */
public final class StandardizedVectorSpace {
  /** A rare word used twice must not outweigh a dozen habits. */
  private static final double MOST_DEVIATIONS = 3;

  /** A family, how many of its features to use, and its weight beside the others. */
  public record Part(FeatureFamily family, int size, double weight) {}

  final List<FeatureScaler> scalers;
  final float[] centre;
  private final double[] shares;
  private final int[] offsets;
  private final float[] ceiling;
  private final double[] centreSquares;

  /** The population's centre is worked out, unless it was stored. */
  StandardizedVectorSpace(Population population, List<Part> parts, float @Nullable [] stored) {
    scalers = parts.stream().map(part -> population.scaler(part.family(), part.size())).toList();
    double total = parts.stream().mapToDouble(Part::weight).sum();
    shares = parts.stream().mapToDouble(part -> part.weight() / total).toArray();
    offsets = new int[parts.size() + 1];
    for (int p = 0; p < parts.size(); p++) {
      offsets[p + 1] = offsets[p] + scalers.get(p).size() + 1;
    }
    centre = stored == null ? new float[dimensions()] : stored;
    ceiling = new float[dimensions()];
    centreSquares = new double[parts.size()];
    for (int p = 0; p < parts.size(); p++) {
      FeatureScaler scaler = scalers.get(p);
      for (int i = 0; i < scaler.size(); i++) {
        ceiling[offsets[p] + i] =
            (float) (scaler.means[i] / scaler.deviations[i] + MOST_DEVIATIONS);
      }
      if (stored == null) {
        findCentre(population.pieces, p);
      }
      for (int i = offsets[p]; i < offsets[p + 1]; i++) {
        centreSquares[p] += (double) centre[i] * centre[i];
      }
    }
  }

  private void findCentre(List<WritingSample> pieces, int part) {
    int[] indices = new int[dimensions()];
    float[] values = new float[dimensions()];
    for (WritingSample piece : pieces) {
      int size = read(piece, part, indices, values, 0);
      for (int i = 0; i < size; i++) {
        centre[indices[i]] += values[i] / pieces.size();
      }
    }
  }

  public static StandardizedVectorSpace of(Population population, List<Part> parts) {
    Population basis = population.scalingBasis();
    return basis.memo.get(
        List.of(StandardizedVectorSpace.class, parts),
        () -> new StandardizedVectorSpace(basis, parts, null));
  }

  public int dimensions() {
    return offsets[scalers.size()];
  }

  /** Returns a part's last coordinate, which stands for its centre. */
  int last(int part) {
    return offsets[part + 1] - 1;
  }

  public SparseVector vector(WritingSample sample) {
    return sample.memo.get(this, () -> compute(sample));
  }

  private SparseVector compute(WritingSample sample) {
    int[] indices = new int[dimensions()];
    float[] values = new float[dimensions()];
    int size = 0;
    for (int p = 0; p < scalers.size(); p++) {
      int start = size;
      size = read(sample, p, indices, values, start);
      double squares = centreSquares[p];
      for (int i = start; i < size; i++) {
        squares += values[i] * (values[i] - 2.0 * centre[indices[i]]);
      }
      indices[size] = offsets[p + 1] - 1;
      values[size++] = -1;
      boolean silent = squares < 1e-9 || sample.lacks(scalers.get(p).family);
      float factor = silent ? 0 : (float) Math.sqrt(shares[p] / squares);
      for (int i = start; i < size; i++) {
        values[i] *= factor;
      }
    }
    return new SparseVector(Arrays.copyOf(indices, size), Arrays.copyOf(values, size));
  }

  /** Appends a part's uncentred values from {@code start}, and returns where they end. */
  private int read(WritingSample sample, int part, int[] indices, float[] values, int start) {
    FeatureScaler scaler = scalers.get(part);
    FeatureCounts counts = sample.counts(scaler.family);
    double length = sample.length(scaler.family);
    int size = start;
    for (int i = 0; i < counts.size(); i++) {
      int index = scaler.indexOf(counts.keys[i]);
      if (index >= 0) {
        indices[size] = offsets[part] + index;
        values[size] = value(part, index, counts.values[i], length);
        size++;
      }
    }
    return size;
  }

  /** Returns the uncentred value of a count of one of a part's features. */
  float value(int part, int feature, int count, double length) {
    float value = (float) (count / (length * scalers.get(part).deviations[feature]));
    return Math.min(value, ceiling[offsets[part] + feature]);
  }

  /** Returns the function that gives any sample's cosine with this one. */
  public ToDoubleFunction<WritingSample> cosineWith(WritingSample known) {
    float[] dense = dense(known);
    return other -> vector(other).dot(dense);
  }

  public float[] dense(WritingSample sample) {
    float[] sum = new float[dimensions()];
    vector(sample).addTo(sum, 1);
    return dense(sum);
  }

  /** Turns a sum of sparse vectors into a dense one, in place. */
  public float[] dense(float[] sum) {
    for (int p = 0; p < scalers.size(); p++) {
      int last = last(p);
      double withCentre = 0;
      for (int i = offsets[p]; i < last; i++) {
        sum[i] += sum[last] * centre[i];
        withCentre += sum[i] * centre[i];
      }
      sum[last] = (float) withCentre;
    }
    return sum;
  }
}
