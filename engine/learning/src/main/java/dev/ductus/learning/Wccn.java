package dev.ductus.learning;

import dev.ductus.spi.Cancellation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Within-class covariance normalisation (Hatch and others, 2006): cosines of unit vectors that
 * discount the directions in which the examples of a class vary among themselves.
 *
 * <p>Let the rows of C be the examples' differences from their class's mean. The product of x and y
 * becomes x·y − (Cx)·H(Cy), where H = (CCᵀ + ridge)⁻¹. To leave out the rows E of some classes, add
 * (HCx)[E] · H[E,E]⁻¹ (HCy)[E]. So one inversion serves every case of a batch.
 */
public final class Wccn {
  private static final double RIDGE = 1;

  private final int[] starts;

  /** The examples whose classes have several: one for each row of C. */
  private final int[] varied;

  private final DMatrixRMaj inverse;

  /** Row r holds (HCx)[r] for each example x. */
  private final DMatrixRMaj solved;

  private final double[] squares;

  /**
   * Fits unit vectors that are sorted by class.
   *
   * @param products an example's products with all examples
   * @param starts where each class's examples start, and last where they all end
   */
  public Wccn(IntFunction<float[]> products, int[] starts) {
    this.starts = starts.clone();
    varied = varied(starts);
    int examples = starts[starts.length - 1];
    squares = new double[examples];
    Arrays.fill(squares, 1);
    inverse = new DMatrixRMaj(varied.length, varied.length);
    solved = new DMatrixRMaj(varied.length, examples);
    if (varied.length > 0) {
      DMatrixRMaj contrasts = contrastRows(Matrices.gram(products, examples));
      inverse.setTo(contrastRows(CommonOps_DDRM.transpose(contrasts, null)));
      Matrices.invert(inverse, RIDGE);
      Cancellation.check();
      CommonOps_DDRM.mult(inverse, contrasts, solved);
      for (int i = 0; i < varied.length * examples; i++) {
        squares[i % examples] -= solved.data[i] * contrasts.data[i];
      }
    }
  }

  /** What fitting found. The arrays are shared, and must not change. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Fit(double[] inverse, double[] solved, double[] squares) {}

  /** Takes up the {@link #fit} of examples in these classes. */
  public Wccn(Fit fit, int[] starts) {
    this.starts = starts.clone();
    varied = varied(starts);
    squares = fit.squares();
    inverse = DMatrixRMaj.wrap(varied.length, varied.length, fit.inverse());
    solved = DMatrixRMaj.wrap(varied.length, squares.length, fit.solved());
  }

  /** Returns what there is to store. */
  public Fit fit() {
    return new Fit(inverse.data, solved.data, squares);
  }

  private static int[] varied(int[] starts) {
    return IntStream.range(1, starts.length)
        .filter(next -> starts[next] - starts[next - 1] > 1)
        .flatMap(next -> IntStream.range(starts[next - 1], starts[next]))
        .toArray();
  }

  /** Takes from the row of each varied example the mean of its class's rows. */
  private DMatrixRMaj contrastRows(DMatrixRMaj byExample) {
    int width = byExample.numCols;
    DMatrixRMaj result = new DMatrixRMaj(varied.length, width);
    int row = 0;
    for (int label = 0; label + 1 < starts.length; label++) {
      int size = starts[label + 1] - starts[label];
      if (size > 1) {
        int from = starts[label] * width;
        double[] mean = new double[width];
        for (int i = 0; i < size * width; i++) {
          mean[i % width] += byExample.data[from + i] / size;
        }
        for (int i = 0; i < size * width; i++) {
          result.data[row * width + i] = byExample.data[from + i] - mean[i % width];
        }
        row += size;
      }
    }
    return result;
  }

  /** A vector's products under the discount that all classes give. */
  public final class Projection {
    private final double[] contrasts;
    private final double[] weights = new double[varied.length];
    private final double[] products = new double[squares.length];

    private Projection(float[] dots) {
      Arrays.setAll(products, i -> dots[i]);
      contrasts = contrastRows(new DMatrixRMaj(products)).data;
      for (int r = 0; r < varied.length; r++) {
        Matrices.addRow(weights, contrasts[r], inverse, r);
        Matrices.addRow(products, -contrasts[r], solved, r);
      }
    }
  }

  /** Projects a unit vector, given its products with the examples. */
  public Projection project(float[] dots) {
    return new Projection(dots);
  }

  /** Returns the cosines as if these examples, which are whole classes, had not been fitted. */
  public Cosines without(BitSet excluded) {
    return new Cosines(excluded);
  }

  /** Cosines under the discount that some of the classes give. */
  public final class Cosines {
    private final int[] dropped;
    private final DMatrixRMaj correction;
    private final double[] lengths;

    private Cosines(BitSet excluded) {
      dropped = IntStream.range(0, varied.length).filter(r -> excluded.get(varied[r])).toArray();
      correction = new DMatrixRMaj(dropped.length, dropped.length);
      for (int i = 0; i < correction.data.length; i++) {
        correction.data[i] = inverse.get(dropped[i / dropped.length], dropped[i % dropped.length]);
      }
      Matrices.invert(correction, 0);
      lengths = squares.clone();
      for (int i = 0; i < dropped.length; i++) {
        double[] row = new double[lengths.length];
        for (int j = 0; j < dropped.length; j++) {
          Matrices.addRow(row, correction.get(i, j), solved, dropped[j]);
        }
        for (int example = 0; example < lengths.length; example++) {
          lengths[example] += row[example] * solved.get(dropped[i], example);
        }
      }
      Arrays.setAll(lengths, i -> length(lengths[i]));
    }

    /** Returns the cosine of two vectors whose plain product is {@code plain}. */
    public double between(Projection x, Projection y, double plain) {
      return product(plain, x, y) / (length(product(1, x, x)) * length(product(1, y, y)));
    }

    /** Returns a vector's cosine with each example, the excluded ones too. */
    public double[] withExamples(Projection x) {
      double[] cosines = x.products.clone();
      double[] restored = restored(x);
      for (int i = 0; i < dropped.length; i++) {
        Matrices.addRow(cosines, restored[i], solved, dropped[i]);
      }
      double length = length(product(1, x, x));
      Arrays.setAll(cosines, i -> cosines[i] / (lengths[i] * length));
      return cosines;
    }

    private double[] restored(Projection projection) {
      double[] weights = new double[dropped.length];
      for (int i = 0; i < dropped.length; i++) {
        Matrices.addRow(weights, projection.weights[dropped[i]], correction, i);
      }
      return weights;
    }

    private double product(double plain, Projection x, Projection y) {
      double product = plain;
      for (int r = 0; r < varied.length; r++) {
        product -= x.contrasts[r] * y.weights[r];
      }
      double[] restored = restored(x);
      for (int i = 0; i < dropped.length; i++) {
        product += restored[i] * y.weights[dropped[i]];
      }
      return product;
    }
  }

  private static double length(double square) {
    return Math.sqrt(Math.max(1e-9, square));
  }
}
