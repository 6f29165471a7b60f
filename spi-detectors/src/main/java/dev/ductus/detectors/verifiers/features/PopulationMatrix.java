package dev.ductus.detectors.verifiers.features;

import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.learning.SparseVector;
import dev.ductus.learning.VectorMath;
import dev.ductus.spi.Cancellation;
import java.util.List;
import java.util.function.IntFunction;

/** A population's vectors, stored by feature, so that products with all of them vectorise. */
public final class PopulationMatrix {
  public final StandardizedVectorSpace space;
  final IntFunction<float[]> columns;
  private final List<WritingSample> pieces;

  PopulationMatrix(
      StandardizedVectorSpace space, List<WritingSample> pieces, IntFunction<float[]> columns) {
    this.space = space;
    this.pieces = pieces;
    this.columns = columns;
  }

  private static PopulationMatrix of(StandardizedVectorSpace space, List<WritingSample> pieces) {
    float[][] columns = new float[space.dimensions()][pieces.size()];
    // Writing a block of rows at a time keeps the transposition in the cache.
    float[][] block = new float[16][];
    for (int first = 0; first < pieces.size(); first += block.length) {
      Cancellation.check();
      int size = Math.min(block.length, pieces.size() - first);
      for (int i = 0; i < size; i++) {
        block[i] = space.dense(pieces.get(first + i));
      }
      for (int feature = 0; feature < columns.length; feature++) {
        for (int i = 0; i < size; i++) {
          columns[feature][first + i] = block[i][feature];
        }
      }
    }
    return new PopulationMatrix(space, pieces, feature -> columns[feature]);
  }

  public static PopulationMatrix of(Population population, List<Part> parts) {
    return population.memo.get(
        List.of(PopulationMatrix.class, parts),
        () -> of(StandardizedVectorSpace.of(population, parts), population.pieces));
  }

  /** Returns the sample's product with each piece. The array is shared, and must not change. */
  public float[] dots(WritingSample sample) {
    return sample.memo.get(this, () -> multiply(space.vector(sample)));
  }

  /** Returns one piece's product with each piece. The array is shared, and must not change. */
  public float[] dots(int piece) {
    return dots(pieces.get(piece));
  }

  private float[] multiply(SparseVector vector) {
    Cancellation.check();
    float[] dots = new float[pieces.size()];
    int[] at = vector.indices();
    float[] by = vector.values();
    int i = 0;
    // Four features a pass save most of the loads and stores of the sums.
    for (; i + 3 < at.length; i += 4) {
      float[] first = columns.apply(at[i]);
      float[] second = columns.apply(at[i + 1]);
      float[] third = columns.apply(at[i + 2]);
      float[] fourth = columns.apply(at[i + 3]);
      float a = by[i];
      float b = by[i + 1];
      float c = by[i + 2];
      float d = by[i + 3];
      for (int k = 0; k < dots.length; k++) {
        dots[k] += a * first[k] + b * second[k] + c * third[k] + d * fourth[k];
      }
    }
    for (; i < at.length; i++) {
      VectorMath.addScaled(dots, by[i], columns.apply(at[i]));
    }
    return dots;
  }
}
