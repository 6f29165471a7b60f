package dev.ductus.detectors.verifiers.methods;

import dev.ductus.detectors.verifiers.features.Population;
import dev.ductus.detectors.verifiers.features.PopulationMatrix;
import dev.ductus.detectors.verifiers.features.StandardizedVectorSpace.Part;
import dev.ductus.detectors.verifiers.features.WritingSample;
import dev.ductus.spi.Cancellation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Cosines that discount the directions in which the reference's authors vary from one text to their
 * next. Those are topic and genre: within-class covariance normalisation (Hatch and others, 2006).
 *
 * <p>Let the rows of C be the pieces' differences from their author's mean. The product of x and y
 * becomes x·y − (Cx)·H(Cy), where H = (CCᵀ + ridge)⁻¹. To leave out the rows E of the case's own
 * writers, add (HCx)[E] · H[E,E]⁻¹ (HCy)[E]. So one inversion serves every case of a batch.
 */
final class WccnCosine {
  private static final double RIDGE = 1;

  /**
   * The widest spread of strangers' cosines in ordinary prose. Formulaic texts vary in few ways, so
   * their cosines spread wider by chance, and are scaled down to this.
   */
  private static final double WIDEST = 0.05;

  private final Population population;
  private final PopulationMatrix rows;

  /** The pieces whose authors have several: one for each row of C. */
  private final int[] varied;

  private final DMatrixRMaj inverse;

  /** Row r holds (HCx)[r] for each piece x. */
  private final DMatrixRMaj solved;

  private final double[] squares;

  private WccnCosine(Population population, PopulationMatrix rows) {
    this.population = population;
    this.rows = rows;
    varied =
        IntStream.range(0, population.authors())
            .filter(author -> population.piecesOf(author).size() > 1)
            .flatMap(author -> IntStream.range(population.start(author), population.end(author)))
            .toArray();
    int pieces = population.pieces.size();
    squares = new double[pieces];
    Arrays.fill(squares, 1);
    inverse = new DMatrixRMaj(varied.length, varied.length);
    solved = new DMatrixRMaj(varied.length, pieces);
    if (varied.length > 0) {
      DMatrixRMaj contrasts = contrastRows(rows.gram());
      inverse.setTo(contrastRows(CommonOps_DDRM.transpose(contrasts, null)));
      Matrices.invert(inverse, RIDGE);
      Cancellation.check();
      CommonOps_DDRM.mult(inverse, contrasts, solved);
      for (int i = 0; i < varied.length * pieces; i++) {
        squares[i % pieces] -= solved.data[i] * contrasts.data[i];
      }
    }
  }

  static WccnCosine of(Population population, List<Part> parts) {
    return population.memo.get(
        List.of(WccnCosine.class, parts),
        () -> new WccnCosine(population, PopulationMatrix.of(population, parts)));
  }

  /** Takes from the row of each varied piece the mean of its author's rows. */
  private DMatrixRMaj contrastRows(DMatrixRMaj byPiece) {
    int width = byPiece.numCols;
    DMatrixRMaj result = new DMatrixRMaj(varied.length, width);
    int row = 0;
    for (int author = 0; author < population.authors(); author++) {
      int size = population.end(author) - population.start(author);
      if (size > 1) {
        int from = population.start(author) * width;
        double[] mean = new double[width];
        for (int i = 0; i < size * width; i++) {
          mean[i % width] += byPiece.data[from + i] / size;
        }
        for (int i = 0; i < size * width; i++) {
          result.data[row * width + i] = byPiece.data[from + i] - mean[i % width];
        }
        row += size;
      }
    }
    return result;
  }

  /** A sample's products under the whole population's discount. */
  private final class Projection {
    final double[] contrasts;
    final double[] weights = new double[varied.length];
    final double[] products = new double[squares.length];

    Projection(WritingSample sample) {
      float[] dots = rows.dots(sample);
      Arrays.setAll(products, i -> dots[i]);
      contrasts = contrastRows(new DMatrixRMaj(products)).data;
      for (int r = 0; r < varied.length; r++) {
        Matrices.addRow(weights, contrasts[r], inverse, r);
        Matrices.addRow(products, -contrasts[r], solved, r);
      }
    }
  }

  private Projection project(WritingSample sample) {
    return sample.memo.get(this, () -> new Projection(sample));
  }

  /** Returns the comparison of any text with this known writing. */
  Comparison with(WritingSample known, BitSet excluded) {
    return new Comparison(known, excluded);
  }

  /** One known writer's side of the cosine. */
  final class Comparison {
    private final BitSet excluded;
    private final int[] dropped;
    private final DMatrixRMaj correction;
    private final double[] lengths;
    private final float[] dense;
    private final Projection known;
    private final double knownLength;
    private final CohortNormalizer cohort;

    private Comparison(WritingSample sample, BitSet excluded) {
      this.excluded = excluded;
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
        for (int piece = 0; piece < lengths.length; piece++) {
          lengths[piece] += row[piece] * solved.get(dropped[i], piece);
        }
      }
      Arrays.setAll(lengths, i -> length(lengths[i]));
      dense = rows.space.dense(sample);
      known = project(sample);
      knownLength = length(product(1, known, known));
      cohort = cohort(known, knownLength);
    }

    /** Returns how far the cosine is above other people's, in its own units and in deviations. */
    double[] measure(WritingSample questioned) {
      Projection other = project(questioned);
      double length = length(product(1, other, other));
      double plain = rows.space.vector(questioned).dot(dense);
      double cosine = product(plain, known, other) / (knownLength * length);
      CohortNormalizer theirs = cohort(other, length);
      double widening = Math.max(1, (cohort.spread() + theirs.spread()) / 2 / WIDEST);

      return new double[] {
        (cosine - theirs.median()) / widening, CohortNormalizer.standOut(cosine, cohort, theirs)
      };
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

    private CohortNormalizer cohort(Projection projection, double length) {
      double[] cosines = projection.products.clone();
      double[] restored = restored(projection);
      for (int i = 0; i < dropped.length; i++) {
        Matrices.addRow(cosines, restored[i], solved, dropped[i]);
      }
      Arrays.setAll(cosines, i -> cosines[i] / (lengths[i] * length));
      return CohortNormalizer.of(cosines, excluded);
    }
  }

  private static double length(double square) {
    return Math.sqrt(Math.max(1e-9, square));
  }
}
